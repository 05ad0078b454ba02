from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, route: str, label: str, css_class: str = "") -> SafeString:
    url, request = reverse(route), context.get("request")
    current = SafeString(' aria-current="page"' if request and request.path == url else "")
    return format_html('<a href="{}" class="{}"{}>{}</a>', url, css_class, current, label)
