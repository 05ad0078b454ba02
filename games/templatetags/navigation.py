from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

register = template.Library()

_LEARNING = {
    "puzzles": _("Puzzles"),
    "studies": _("Studies"),
    "analysis": _("Analysis"),
    "progress": _("Progress"),
}


@register.simple_tag(takes_context=True)
def nav_link(
    context: template.Context, route: str, label: StrOrPromise, css_class: str = ""
) -> SafeString:
    return _link(reverse(route), label, css_class, is_current=_is_at(context, route))


@register.simple_tag(takes_context=True)
def learning_links(context: template.Context) -> SafeString:
    """A wide screen shows one link for the section, and the menu shows each of its pages."""
    is_within = any(_is_at(context, route) for route in _LEARNING)
    section = _link(
        reverse(next(iter(_LEARNING))), _section_name(), "section", is_current=is_within
    )
    return section + _learning_pages(context, "within")


@register.simple_tag(takes_context=True)
def learning_tabs(context: template.Context) -> str:
    """Not on the analysis board, which needs the whole height of the screen."""
    if not any(_is_at(context, route) for route in _LEARNING if route != "analysis"):
        return ""
    return format_html(
        '<nav class="tabs" aria-label="{}">{}</nav>', _section_name(), _learning_pages(context)
    )


def _section_name() -> str:
    return pgettext("section of the site", "Learn")


def _learning_pages(context: template.Context, css_class: str = "") -> SafeString:
    links = ([nav_link(context, route, label, css_class)] for route, label in _LEARNING.items())
    return format_html_join("", "{}", links)


def _is_at(context: template.Context, route: str) -> bool:
    request = context.get("request")
    return bool(request and request.path == reverse(route))


def _link(url: str, label: StrOrPromise, css_class: str, *, is_current: bool) -> SafeString:
    current = SafeString(' aria-current="page"' if is_current else "")
    return format_html('<a href="{}" class="{}"{}>{}</a>', url, css_class, current, label)
