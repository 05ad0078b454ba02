"""Which offers stand in a room, and which were just declined.

Each player may have one of each kind.
"""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from rooms.models import Offer, Room, Seat

Stored = list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Proposal:
    kind: Offer
    by: Seat
    until: int  # the last version of the round at which it stands, so a move ends it with no write

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(Offer(data["kind"]), Seat(data["by"]), data["until"])

    def stands(self, version: int, *, is_over: bool) -> bool:
        return version <= self.until and is_over == (self.kind is Offer.REMATCH)


def as_of(made: Stored, declined: Stored, version: int, *, is_over: bool) -> tuple[Stored, Stored]:
    """What is left of both, oldest first. To play on is to decline a draw."""
    offers, refusals = ([Proposal.from_json(each) for each in kept] for kept in (made, declined))
    refusals += [
        replace(each, until=version)
        for each in offers
        if each.kind is Offer.DRAW and each.until == version - 1
    ]
    return (
        [asdict(each) for each in offers if each.stands(version, is_over=is_over)],
        [asdict(each) for each in refusals if each.stands(version, is_over=is_over)],
    )


def current(room: Room) -> tuple[Stored, Stored]:
    if room.round is None:
        return [], []
    return as_of(room.offers, room.declined, room.round.version, is_over=room.round.is_over)


def stands(room: Room, kind: Offer, by: Seat) -> bool:
    return any((each["kind"], each["by"]) == (kind, by) for each in current(room)[0])


def add(room: Room, proposal: Proposal) -> None:
    remove(room, proposal.kind, proposal.by)
    room.offers.append(asdict(proposal))


def decline(room: Room, proposal: Proposal) -> None:
    remove(room, proposal.kind, proposal.by)
    room.declined.append(asdict(proposal))


def remove(room: Room, kind: Offer, by: Seat) -> None:
    room.offers, room.declined = (
        [each for each in kept if (each["kind"], each["by"]) != (kind, by)]
        for kept in current(room)
    )


def clear(room: Room) -> None:
    room.offers, room.declined = [], []
