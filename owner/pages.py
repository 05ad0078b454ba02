"""The pages that say who runs the site and what it keeps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.signin import door
from common import disclosures
from common.disclosures import About, AfterErasure, BrowserStorage, Cookie, Kept
from owner.models import SiteSettings


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {"paragraphs": SiteSettings.load().about, "door": door.notice()}
    return render(request, "owner/about.html", context)


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    said = disclosures.everything()
    kept = [each for each in said if isinstance(each, Kept)]
    # What only one kind of player has says who they are, so it comes first.
    by_breadth = sorted(kept, key=lambda each: len(each.about))
    own = [each for each in by_breadth if each.about != About.PLAYER]
    headings = {
        About.GUEST: gettext("If you play as a guest"),
        About.ACCOUNT: gettext("If you have an account"),
        About.MEMBER: gettext("If you are a club’s member, with a card"),
    }
    context = {
        "paragraphs": SiteSettings.load().privacy,
        "sections": [
            *(
                (words, [each for each in own if who in each.about])
                for who, words in headings.items()
            ),
            (gettext("And for everyone who plays"), [each for each in kept if each not in own]),
        ],
        "cookies": [each for each in said if type(each) is Cookie],
        "storage": [each for each in said if isinstance(each, BrowserStorage)],
        "after_erasure": [each.text for each in said if isinstance(each, AfterErasure)],
    }
    return render(request, "owner/privacy.html", context)
