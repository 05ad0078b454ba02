from games.admin import learning, rounds

__all__ = ["learning", "rounds"]
