from django.urls import reverse

from clubs.models import Club
from clubs.signals import club_closing, member_leaving
from clubs.term import disclosures, events, leaving
from common.disclosures import register
from events.models import CIRCLE_ORGANISERS
from rooms import codes
from rooms.news.notices import OFFERS


def connect() -> None:
    """Called once, when the app is ready."""
    CIRCLE_ORGANISERS.append(events.may_organise)
    OFFERS.append(events.offers)
    codes.FINDERS.append(_page_for)
    register(disclosures.what_is_kept)
    member_leaving.connect(leaving.remove_member)
    club_closing.connect(leaving.close_club)


def _page_for(code: str) -> str | None:
    return reverse("club", args=[code]) if Club.objects.filter(pk=code).exists() else None
