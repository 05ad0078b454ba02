"""An event as the browser gets it. `docs/organisers/events.md` describes the messages."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from events import scores
from events.models import Event, Pairing, System, Unplayed, points_for
from games.play.snapshots import Snapshot, of_round

_FINISHED_ARENA_BOARDS = 6
_OF_A_SMALL_BOARD = ("landed", "winning_line", "direction", "spell")


@dataclass(frozen=True)
class State:
    """It is shared by readers of every language, so its sentences are made as it is sent."""

    event: Snapshot
    source: Event
    unplayed: Unplayed
    entrants: dict[int, Snapshot]
    boards: dict[int, Snapshot]
    rows: list[scores.Row]  # for a page that is drawn on the server
    places: dict[int, Snapshot]  # by player, so each is sent only to its own

    def whole(self) -> Snapshot:
        shared = {"event": self.worded(), "entrants": self.entrants, "boards": self.boards}
        return shared | {"now": round(time.time() * 1000)}

    def changes_since(self, earlier: "State") -> Snapshot | None:
        """Only the rows that differ. Ranks are left to the client, as one result can shift all."""
        entrants = _difference(earlier.entrants, self.entrants)
        boards = _difference(earlier.boards, self.boards)
        if not entrants and not boards and self._facts == earlier._facts:
            return None
        return {"entrants": entrants, "boards": boards}

    def worded(self) -> Snapshot:
        """The `event` of a message, in the reader's language."""
        source = self.source
        return self.event | {
            "summary": [source.shape, source.format, *source.terms.summary],
            "ending_text": source.ending_text(self.unplayed),
        }

    @property
    def _facts(self) -> tuple[object, ...]:
        """All that `worded` depends on."""
        return self.event, self.source.terms, self.source.minutes, self.unplayed

    def place_of(self, player_id: int | None) -> Snapshot:
        place = self.places.get(player_id or 0, {"entrant": None, "state": None, "room": None})
        return place | {"is_over": self.event["status"] == Event.Status.OVER}


def read(code: str) -> State:
    event = Event.objects.get(pk=code)
    shown = _pairings_shown(event)  # before the entrants, so that it names none that they lack
    entrants, history = list(event.entrants.all()), event.history()
    table = scores.table(event, entrants, history)
    standings = {row.entrant.pk: row.standing for row in table}
    rooms = {
        each[side]: each["room"]
        for each in shown
        for side in ("white", "black")
        if not each["decision"]
    }
    rows = {}
    for entrant in entrants:
        row = {"id": entrant.pk, "name": entrant.name, "state": entrant.state}
        rows[entrant.pk] = row | {"is_bot": entrant.is_bot}
        if standing := standings.get(entrant.pk):
            merit = [standing.points, *standing.tie_breaks]
            rows[entrant.pk] |= {"merit": merit, "played": standing.played}
    return State(
        event=_of_event(event),
        source=event,
        unplayed=event.unplayed(),
        entrants=rows,
        rows=table,
        boards={each["id"]: _of_pairing(each) for each in shown},
        places={
            each.player_id: {"entrant": each.pk, "state": each.state, "room": rooms.get(each.pk)}
            for each in entrants
            if each.player_id
        },
    )


def positions(
    code: str, pairing_ids: Collection[int], known: Mapping[int, Snapshot]
) -> dict[int, Snapshot]:
    """What is on these boards. One that has not changed since `known` is not replayed."""
    found = {}
    wanted = Pairing.objects.filter(event=code, pk__in=pairing_ids).select_related("room__round")
    for pairing in wanted:
        if round := pairing.room and pairing.room.round:
            about: Snapshot = {"round": round.pk, "version": round.version, "leg": round.leg}
            earlier = known.get(pairing.pk)
            if earlier and about.items() <= earlier.items():
                found[pairing.pk] = earlier
            else:
                whole = of_round(round)
                found[pairing.pk] = about | {name: whole[name] for name in _OF_A_SMALL_BOARD}
    return found


def _of_event(event: Event) -> Snapshot:
    sequel = event.latest_sequel() if event.is_over else None
    return {
        "code": event.code,
        "name": event.name,
        "system": event.system,
        "status": event.status,
        "ending": event.ending or None,
        "given_moves": event.terms.opening.moves,
        "heat": event.heat,
        "heats": event.heats,
        "pairs_until": event.pairs_until and round(event.pairs_until.timestamp() * 1000),
        "is_stalled": event.stalled_seconds is not None,
        "sequel": sequel and sequel.code,
    }


def _pairings_shown(event: Event) -> list[Any]:
    """The latest heat, or in an arena the boards in play and the last few to finish."""
    pairings = event.pairings.filter(heat=event.heat)
    rows = pairings.values("id", "number", "white", "black", "room", "result", "decision")
    if event.system != System.ARENA:
        return list(rows)
    finished = rows.exclude(decision="").order_by("-decided_at")[:_FINISHED_ARENA_BOARDS]
    return [*rows.filter(decision=""), *finished]


def _of_pairing(row: Any) -> Snapshot:
    return {
        **{name: row[name] for name in ("id", "number", "white", "black")},
        "decision": row["decision"] or None,
        "points": points_for(row["result"], row["decision"]),
    }


def _difference(old: Mapping[int, Snapshot], new: Mapping[int, Snapshot]) -> dict[int, Any]:
    """A row that has gone is None."""
    return {key: new.get(key) for key in {*old, *new} if old.get(key) != new.get(key)}
