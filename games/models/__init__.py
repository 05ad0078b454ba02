from games.models.personal import Preferences, SavedGame
from games.models.play import Kind, Round
from games.models.terms import CarriesTerms
from games.values.conclusion import Ending

__all__ = ["CarriesTerms", "Ending", "Kind", "Preferences", "Round", "SavedGame"]
