"""Whom a visitor can report from a place, and the evidence that the place offers.

Each place is found as its own page finds it, so a report shows nobody a name that is hidden there.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from typing import Self

from django.core import signing
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import Player
from common.refusals import NotFound
from engine.rules.position import Side
from events import lookup as events
from events.models import Pairing
from games.models import Round
from owner.models import Report
from ratings import profiles
from rooms.challenges import answering
from rooms.finding import lookup as rooms
from rooms.models import Seat
from rooms.views.finding import room_at

Place = Report.Place

_SALT, _LIFE = "owner.reports", timedelta(days=1)
_LONGEST_NUMBER = 18


@dataclass(frozen=True)
class Scene:
    place: Place
    key: str
    way_back: str
    names: dict[int, str]  # as the place shows them, by player. An event's organiser may have none.
    title: str = ""
    format: str = ""

    def sealed(self) -> str:
        """The form carries this, so that leaving or a quick change of name escapes no report."""
        return signing.dumps(asdict(self), salt=_SALT, compress=True)

    @classmethod
    def unsealed(cls, text: str) -> Self | None:
        try:
            data = signing.loads(text, salt=_SALT, max_age=_LIFE)
        except signing.BadSignature:
            return None
        names = {int(player_id): name for player_id, name in data["names"].items()}
        return cls(**data | {"place": Place(data["place"]), "names": names})

    def rounds_of(self, player: Player, reporter: Player | None) -> QuerySet[Round]:
        """Theirs in this room or event, or else those against the reporter. Latest first."""
        theirs = Round.objects.played_by(player)
        if self.place == Place.ROOM:
            return theirs.filter(room_code=self.key)
        if self.place == Place.EVENT:
            return theirs.filter(
                room_code__in=Pairing.objects.filter(event=self.key).values("room")
            )
        return theirs.played_by(reporter) if reporter else theirs.none()


def find(request: HttpRequest, place: str, key: str, viewer: Player | None) -> Scene:
    if place not in _FINDERS:
        raise NotFound(gettext("There is no page at this address."))
    scene = _FINDERS[place](request, key, viewer)
    others = dict(scene.names)
    others.pop(viewer.pk if viewer else 0, None)
    return replace(scene, names=others)


def _room(request: HttpRequest, key: str, viewer: Player | None) -> Scene:
    room = room_at(request, key, viewer)
    played = Round.objects.filter(room_code=room.code)
    own = list(played.played_by(viewer).reverse()) if viewer else []
    if not (own or room.seat_of(viewer.pk if viewer else None)):
        rooms.require_open(room)
    # An opponent who has since left their seat can still be reported.
    seats = [(round.player_id_of(side), round.name_of(side)) for round in own for side in Side]
    seats += [(room.player_id_in(seat), room.name_in(seat)) for seat in Seat]
    names = {player_id: name for player_id, name in seats if player_id}
    way_back = room.get_absolute_url() if room.is_open else reverse("my_games")
    return Scene(Place.ROOM, room.code, way_back, names, format=room.format)


def _profile(request: HttpRequest, key: str, viewer: Player | None) -> Scene:
    player = profiles.find(_number(key), viewer)
    way_back = reverse("player_profile", args=[player.pk])
    return Scene(Place.PROFILE, str(player.pk), way_back, {player.pk: player.name})


def _challenge(request: HttpRequest, key: str, viewer: Player | None) -> Scene:
    challenge = answering.find(_number(key), viewer)
    names, way_back = {challenge.poster_id: challenge.poster.name}, challenge.get_absolute_url()
    return Scene(Place.CHALLENGE, str(challenge.pk), way_back, names, format=challenge.format)


def _event(request: HttpRequest, key: str, viewer: Player | None) -> Scene:
    event = events.for_request(request, key, viewer)
    names = {event.organiser_id: ""} if event.organiser_id else {}
    for entrant in event.entrants.order_by("name", "pk"):
        if entrant.player_id and (entrant.is_ranked or event.is_run_by(viewer)):
            names[entrant.player_id] = entrant.name
    way_back = event.get_absolute_url()
    return Scene(Place.EVENT, event.code, way_back, names, event.name, event.format)


def _number(key: str) -> int:
    return int(key) if key.isdecimal() and len(key) <= _LONGEST_NUMBER else 0


_FINDERS: dict[str, Callable[[HttpRequest, str, Player | None], Scene]] = {
    Place.ROOM: _room,
    Place.PROFILE: _profile,
    Place.CHALLENGE: _challenge,
    Place.EVENT: _event,
}
