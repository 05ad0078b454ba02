from common.models.errands import Errand
from common.models.mail import Mail
from common.models.uptime import Pulse

__all__ = ["Errand", "Mail", "Pulse"]
