from computer.models.learning import Learner, ModelVersion, TrainingSession
from computer.models.personal import Defeat, LevelResult

__all__ = ["Defeat", "Learner", "LevelResult", "ModelVersion", "TrainingSession"]
