from django import template

from accounts.signin import door
from accounts.suspensions import Suspended

register = template.Library()
register.simple_tag(door.notice, name="door_notice")
register.simple_tag(door.is_shut, name="door_is_shut")


@register.filter
def as_suspension(reason: str) -> str:
    return str(Suspended(reason))
