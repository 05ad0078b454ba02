from django import template
from django.conf import settings

from common.mail import outbox

register = template.Library()


@register.inclusion_tag("account/mail_notice.html")
def mail_notice(email: str) -> dict[str, bool]:
    """Says why a mail may not have arrived."""
    return {"is_local": settings.MAIL_IS_LOCAL, "is_failing": outbox.is_failing(email)}
