from games.models.errands import Errand
from games.models.learning import Learner, ModelVersion, TrainingSession
from games.models.personal import Defeat, Preferences, SavedGame
from games.models.play import Ending, Kind, Round
from games.models.uptime import Pulse

__all__ = [
    "Defeat",
    "Ending",
    "Errand",
    "Kind",
    "Learner",
    "ModelVersion",
    "Preferences",
    "Pulse",
    "Round",
    "SavedGame",
    "TrainingSession",
]
