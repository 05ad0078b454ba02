"""The socket of the club's page. It keeps a visitor's challenges up, and says when to redraw."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from typing import Self

from django.utils import timezone
from django.utils.translation import gettext_lazy

from clubs.access import SEEN_EVERY
from clubs.models import Club, Member
from clubs.term import page, presence
from common.refusals import NotFound, Refusal
from rooms.challenges import listing
from rooms.challenges.consumer import Finding, LobbyConsumer


class ClubConsumer(LobbyConsumer):
    def require_welcome(self) -> None:
        [finding] = self.read([self])
        if isinstance(finding, Refusal):
            raise finding

    @classmethod
    def survey(cls, sockets: Sequence[Self]) -> list[Finding]:
        """An open page is a visit, for as long as its visitor is still signed in."""
        findings, now = super().survey(sockets), timezone.now()
        pairs = zip(sockets, findings, strict=True)
        welcome = [socket for socket, finding in pairs if not isinstance(finding, Refusal)]
        for code, visitors in _by_club(welcome).items():
            members = Member.objects.filter(club=code, player__in=visitors)
            members.exclude(seen_at__gt=now - SEEN_EVERY).update(seen_at=now)
        return findings

    @classmethod
    def read(cls, sockets: Sequence[Self]) -> list[Finding]:
        """A few queries for each club, however many have its page open."""
        visitors = _by_club(sockets)
        clubs = Club.objects.in_bulk(visitors)
        found = {code: _findings(club, visitors[code]) for code, club in clubs.items()}
        # Lazy, because each of these sockets has a reader of its own.
        outside = NotFound(gettext_lazy("This page is for a club’s own people."))
        return [found.get(socket.key, {}).get(socket.player_id or 0, outside) for socket in sockets]


def _by_club(sockets: Sequence[ClubConsumer]) -> dict[str, set[int]]:
    visitors = defaultdict(set)
    for socket in sockets:
        visitors[socket.key].add(socket.player_id or 0)
    return visitors


def _findings(club: Club, visitors: set[int]) -> dict[int, Finding]:
    """For those of the visitors who belong there."""
    members, coaches = (each.filter(player__in=visitors) for each in (club.members, club.coaches))
    insiders = [key for each in (members, coaches) for key in each.values_list("player", flat=True)]
    if not insiders:
        return {}
    events = [(each.code, each.name, each.status, each.players) for each in page.open_events(club)]
    shared = repr([club.format, presence.here(club), events])
    mark = sha256(shared.encode()).hexdigest()[:16]
    lists = listing.for_each(insiders, club.code)
    return {
        key: {"challenges": entries, "mark": mark}
        for key, entries in zip(insiders, lists, strict=True)
    }
