from games.admin import records

__all__ = ["records"]
