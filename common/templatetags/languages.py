from typing import Any

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.translation import get_language_bidi

from common import languages, script_catalogues

register = template.Library()


@register.simple_tag
def language_attributes() -> str:
    return format_html(
        'lang="{}" dir="{}"', languages.active(), "rtl" if get_language_bidi() else "ltr"
    )


@register.simple_tag
def script_catalogue() -> str:
    """It goes before any module. Deferred scripts and modules run in the page's order."""
    address = script_catalogues.address(languages.active())
    return format_html('<script defer src="{}"></script>', address) if address else ""


@register.simple_tag(takes_context=True)
def language_switch(context: template.Context) -> dict[str, Any]:
    request, names = context["request"], dict(settings.LANGUAGES)
    return {
        "current": languages.active(),
        "current_name": names.get(languages.active()),
        "choices": names.items(),
        "by_model": [names[code] for code in settings.MODEL_TRANSLATED_LANGUAGES if code in names],
        # The address of a page that answered a form may take nothing else, so go back to the form.
        "back": request.headers.get("Referer", "/") if request.method == "POST" else "",
    }
