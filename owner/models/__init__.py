from owner.models.moderation import Report, RetiredName
from owner.models.site import Invitation, SiteSettings

__all__ = ["Invitation", "Report", "RetiredName", "SiteSettings"]
