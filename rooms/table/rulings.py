"""What whoever seated two players has ruled on their result, which may differ from the board."""

from collections.abc import Callable

from rooms.models import Room

# Each gives its app's ruling on a finished room in a sentence, or "".
RULERS: list[Callable[[Room], str]] = []


def on(room: Room) -> str:
    is_finished = room.round and room.round.is_over
    return "".join(rule(room) for rule in RULERS) if is_finished else ""
