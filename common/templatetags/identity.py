from django import template

from common import identity

register = template.Library()
register.simple_tag(identity.current, name="current_identity")
register.simple_tag(identity.last_known, name="last_known_identity")
