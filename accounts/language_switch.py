"""What the switch at the foot of every page posts to."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import MAX_URL_LENGTH, url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts import languages
from common.languages import offered
from common.refusals import Refusal


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    if not (language := offered(request.POST.get("language"))):
        raise Refusal(gettext("The site does not have that language."))
    languages.choose(request, language)
    # A refusal's page does not repeat its address, which may hold a secret that was mistyped.
    back = request.POST.get("back") or request.headers.get("Referer", "")
    is_ours = len(back) <= MAX_URL_LENGTH and url_has_allowed_host_and_scheme(
        back, request.get_host()
    )
    return HttpResponseRedirect(back if is_ours and back.isprintable() else reverse("home"))
