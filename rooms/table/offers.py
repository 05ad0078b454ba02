"""Which offers stand in a room. Each player may have one of each kind."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from rooms.models import Offer, Room, Seat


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


def standing(room: Room) -> list[Proposal]:
    """Oldest first."""
    round, made = room.round, map(Proposal.from_json, room.offers)
    return [each for each in made if round and each.stands(round.version, is_over=round.is_over)]


def stands(room: Room, kind: Offer, by: Seat) -> bool:
    return any((each.kind, each.by) == (kind, by) for each in standing(room))


def add(room: Room, proposal: Proposal) -> None:
    remove(room, proposal.kind, proposal.by)
    room.offers.append(asdict(proposal))


def remove(room: Room, kind: Offer, by: Seat) -> None:
    room.offers = [asdict(each) for each in standing(room) if (each.kind, each.by) != (kind, by)]
