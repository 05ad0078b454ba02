"""Finding a room by its code."""

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from common.refusals import NotFound, Refusal
from rooms import audience
from rooms.codes import LENGTH
from rooms.finding import guessing
from rooms.models import Room


class Gone(Refusal):
    code, status, title = "gone", 410, gettext_lazy("This room is over")


def find(code: str, *, address: str, player_id: int | None, browser: str | None = None) -> Room:
    """Those seated there meet no limit on wrong codes."""
    room = rooms().filter(pk=code).first() if len(code) == LENGTH else None
    if not (room and room.seat_of(player_id)):
        guessing.count(address, browser or player_id, found=room is not None)
    if room is None:
        raise NotFound(_("There is no room with that code. Check it with your friend."))
    audience.require_may_open(room, player_id)
    return room


def page_for(code: str) -> str | None:
    return reverse("room", args=[code]) if Room.objects.filter(pk=code).exists() else None


def rooms() -> QuerySet[Room]:
    return Room.objects.select_related("round")


def require_open(room: Room) -> None:
    if room.status == Room.Status.EXPIRED:
        raise Gone(
            _("This room has expired, because nobody used it for a while. Its games are kept.")
        )
    if room.status == Room.Status.CLOSED:
        raise Gone(_("This room has been closed. Its games are kept."))
