from typing import Any

from django import template

from accounts.models import User
from owner.overview import findings, usage

register = template.Library()


@register.inclusion_tag("admin/overview/health.html")
def site_health(user: User) -> dict[str, Any]:
    return {"findings": [each for each in findings.current() if each.is_for(user)]}


@register.inclusion_tag("admin/overview/usage.html")
def site_usage() -> dict[str, Any]:
    recent = usage.recent()
    return {"usage": recent, "days": usage.DAYS, "total": sum(recent.rounds)}
