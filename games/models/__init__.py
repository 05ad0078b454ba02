from games.models.learning import Learner, ModelVersion, TrainingSession
from games.models.personal import Defeat, Preferences, SavedGame
from games.models.play import Ending, Kind, Round

__all__ = [
    "Defeat",
    "Ending",
    "Kind",
    "Learner",
    "ModelVersion",
    "Preferences",
    "Round",
    "SavedGame",
    "TrainingSession",
]
