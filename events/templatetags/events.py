from django import template

from events import scores

register = template.Library()

register.filter("points", scores.written)
register.filter("podium", scores.podium)
