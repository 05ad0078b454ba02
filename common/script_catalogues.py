"""The words of the site's scripts in one language, at an address that changes when they do."""

from functools import cache
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from common import languages

FOLDER = "/words/"


class _Script(NamedTuple):
    content: bytes
    digest: str


class _OursOnly(JavaScriptCatalog):
    packages = ["common"]  # naming any app leaves out the admin's; `LOCALE_PATHS` is always read


def address(language: str) -> str:
    """Empty for English, which the scripts hold themselves."""
    if language == languages.ENGLISH or not languages.offered(language):
        return ""
    return reverse("script_catalogue", args=[language, _script(language).digest])


@require_safe
@gzip_page
def serve(request: HttpRequest, language: str, digest: str) -> HttpResponse:
    if not languages.offered(language):
        raise Http404
    script = _script(language)
    # A page from before an upgrade gets today's words, which must not be kept under its address.
    life = "max-age=31536000, public, immutable" if digest == script.digest else "no-cache"
    headers = {"Cache-Control": life, "Content-Language": language}
    return HttpResponse(script.content, "text/javascript; charset=utf-8", headers=headers)


def _script(language: str) -> _Script:
    return _build(language, tuple(settings.LOCALE_PATHS))


@cache
def _build(language: str, folders: tuple[object, ...]) -> _Script:
    with translation.override(language):
        content = _OursOnly().get(HttpRequest()).content
    return _Script(content, sha256(content).hexdigest()[:12])
