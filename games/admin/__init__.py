from games.admin import learning, records

__all__ = ["learning", "records"]
