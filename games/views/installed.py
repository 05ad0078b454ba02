"""The site as an app on a home screen."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from common import identity, languages
from games import offline as offline_page


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """What a browser needs to install the site. It sends no cookies, so a page names a language."""
    language = languages.offered(request.GET.get("language")) or languages.active()
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    site = identity.current()
    with translation.override(language):
        tagline = gettext(
            "Four in a Row and games of your own design, against the computer or a friend."
        )
        direction = "rtl" if translation.get_language_bidi() else "ltr"
    app = {
        "id": reverse("home"),  # so that it is one app in every language
        "name": site.name,
        "description": site.welcome or tagline,
        "lang": language,
        "dir": direction,
        "start_url": reverse("home"),
        "display": "standalone",
        "icons": icons,
    }
    colours = {"theme_color": "#1d6b80", "background_color": "#f5f3ee"}
    headers = {"Content-Language": language}
    return JsonResponse(app | colours, content_type="application/manifest+json", headers=headers)


@require_safe
def offline(request: HttpRequest, language: str) -> HttpResponse:
    if not languages.offered(language):
        raise Http404
    page = offline_page.page(language, identity.current().name)
    return HttpResponse(page, headers={"Content-Language": language})
