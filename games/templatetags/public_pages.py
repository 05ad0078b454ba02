from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def has_public_pages() -> bool:
    return settings.HAS_PUBLIC_PAGES
