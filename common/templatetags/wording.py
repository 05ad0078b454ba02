from django import template
from django.utils.formats import localize
from django.utils.translation import gettext

from common import stand_ins, wording

register = template.Library()
register.filter(wording.aside)
register.filter(wording.listed)
register.filter(wording.listed_or)


@register.filter
def shown_name(name: object) -> str:
    """It also takes whatever prints as a name, such as a player."""
    return stand_ins.shown_name(str(name))


@register.filter
def percent(number: float) -> str:
    return gettext("%(percent)s%%") % {"percent": localize(number)}
