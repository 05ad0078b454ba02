from common.models.errands import Errand
from common.models.uptime import Pulse

__all__ = ["Errand", "Pulse"]
