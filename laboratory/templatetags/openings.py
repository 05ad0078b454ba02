from django import template

from laboratory import openings

register = template.Library()
register.filter("opening_supply", openings.supply)
