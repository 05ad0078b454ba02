from games.models.personal import Preferences, SavedGame
from games.models.play import Ending, Kind, Round

__all__ = ["Ending", "Kind", "Preferences", "Round", "SavedGame"]
