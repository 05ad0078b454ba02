"""A long past for a site, made quickly: the database copies one row of each kind many times."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from accounts.models import Player
from events.models import Entrant, Event, Pairing, System
from games.models import Ending, Kind, Round
from rooms.models import Room

_FORMAT = "7x6-4-down"


@transaction.atomic
def add(rounds: int, mark: str = "A") -> None:
    """Finished rounds, one for each past minute and none learned from, and what goes with them.

    For every 1,000 there are 250 rooms, 50 guests with sessions, and an event of 20 entrants and
    100 boards. Keys begin with `mark`, so a further call needs another.
    """
    ago = (
        "datetime('now', -n || ' minutes')"
        if connection.vendor == "sqlite"
        else "now() - n * interval '1 minute'"
    )
    guests, events = max(rounds // 20, 1), max(rounds // 1000, 1)

    def key(number: str) -> str:
        """Six characters, as a code has."""
        digits = "printf('%x', {})" if connection.vendor == "sqlite" else "to_hex({})"
        return f"'{mark}' || {digits.format(number)}"

    first_guest = _copy(guest := Player.objects.create(), guests)
    (session := SessionStore()).create()
    _copy(Session.objects.get(pk=session.session_key), guests, session_key=key("n"))
    white, black = (f"{first_guest} + (n + {side}) % {guests}" for side in (0, 1))

    round = Round.objects.create(
        format=_FORMAT,
        gravity="down",
        kind=Kind.ROOM,
        moves=["a1", "b1"] * 3 + ["a1"],
        move_times=list(range(0, 21_000, 3000)),
        result="white",
        ending=Ending.LINE,
        is_learnable=True,
    )
    times = {"started_at": ago, "changed_at": ago}
    _copy(
        round, rounds, id=key("n"), room_code=key("n / 4"), white_id=white, black_id=black, **times
    )

    room = Room.objects.create(code=f"{mark}ROOM", format=_FORMAT, status=Room.Status.EXPIRED)
    pace = "CASE WHEN n % 10 = 0 THEN '3d' ELSE '180+2' END"
    seats = {"host_id": white, "guest_id": black, "round_id": key("n * 4")}
    _copy(room, rounds // 4, code=key("n"), clock=pace, opened_at=ago, changed_at=ago, **seats)

    event = Event.objects.create(
        code=f"{mark}EVENT",
        format=_FORMAT,
        system=System.ARENA,
        minutes=30,
        heats=0,
        status=Event.Status.OVER,
        started_at=timezone.now() - timedelta(days=1),
    )
    _copy(event, events, code=key("n"), created_at=ago)
    entrant = Entrant.objects.create(event=event, player=guest, name="Guest")
    first_entrant = _copy(entrant, events * 20, event_id=key("n / 20"), player_id=white)
    board = Pairing.objects.create(
        event=event, heat=0, number=0, result="white", decision=Pairing.Decision.PLAYED
    )
    sides = {
        f"{side}_id": f"{first_entrant} + n / 100 * 20 + (n + {shift}) % 20"
        for shift, side in enumerate(("white", "black"))
    }
    _copy(board, events * 100, event_id=key("n / 100"), number="n", room_id=key("n"), **sides)


def _copy(row: Model, count: int, **changes: str) -> int:
    """`changes` are SQL, in which `n` counts from 0. Returns the first copy's key, if a number."""
    quote, key = connection.ops.quote_name, row._meta.pk
    columns = [field.column for field in row._meta.concrete_fields if field.column]
    if isinstance(row.pk, int):
        columns.remove(str(key.column))
    table, values = quote(row._meta.db_table), (changes.get(it, quote(it)) for it in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            "WITH RECURSIVE numbers(n) AS "
            f"(SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {count}) "
            f"INSERT INTO {table} ({', '.join(map(quote, columns))}) SELECT {', '.join(values)} "
            f"FROM {table} CROSS JOIN numbers WHERE {quote(str(key.column))} = '{row.pk}'"
        )
    return row.pk + 1 if isinstance(row.pk, int) else 0
