from games.models.errands import Errand
from games.models.laboratory import Trial
from games.models.learning import Learner, ModelVersion, TrainingSession
from games.models.levels import LevelResult
from games.models.personal import Defeat, Preferences, SavedGame
from games.models.play import Ending, Kind, Round
from games.models.ratings import HiddenProfile, Rating, RatingChange
from games.models.uptime import Pulse

__all__ = [
    "Defeat",
    "Ending",
    "Errand",
    "HiddenProfile",
    "Kind",
    "Learner",
    "LevelResult",
    "ModelVersion",
    "Preferences",
    "Pulse",
    "Rating",
    "RatingChange",
    "Round",
    "SavedGame",
    "TrainingSession",
    "Trial",
]
