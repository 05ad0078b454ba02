from django import template

from games import offline

register = template.Library()
register.simple_tag(offline.worker_address, name="offline_worker")
