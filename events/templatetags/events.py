from django import template

from events import scores

register = template.Library()

register.filter("points", scores.written)
register.filter("counted_points", scores.counted)
register.filter("podium", scores.podium)
