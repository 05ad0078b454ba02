"""Many records as one download, streamed."""

import json
from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async
from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from common.http import attachment
from common.spreadsheets import BYTE_ORDER_MARK, CONTENT_TYPE, csv_lines
from games.models import Round
from games.play import records

COLUMNS = [
    "plumbline_round",
    "id",
    "started",
    "format",
    "kind",
    "strength",
    "room",
    "white",
    "black",
    "result",
    "ending",
    "moves",
    "move_times_ms",
    "directions",
    "given_moves",
    "hints",
    "level",
    "clock",
    "rated",
    "match",
    "leg",
    "match_result",
    "even_opening",
    "undone",
]
_CHUNK = 500


def as_csv(rounds: QuerySet[Round]) -> StreamingHttpResponse:
    async def lines() -> AsyncIterator[str]:
        yield BYTE_ORDER_MARK + csv_lines([COLUMNS])
        async for chunk in _chunks(rounds):
            yield csv_lines([_cell(record[name]) for name in COLUMNS] for record in chunk)

    headers = attachment("rounds.csv")
    return StreamingHttpResponse(lines(), content_type=CONTENT_TYPE, headers=headers)


def as_json(rounds: QuerySet[Round]) -> StreamingHttpResponse:
    async def parts() -> AsyncIterator[str]:
        yield "["
        separator = "\n"
        async for chunk in _chunks(rounds):
            yield separator + ",\n".join(json.dumps(record, ensure_ascii=False) for record in chunk)
            separator = ",\n"
        yield "\n]\n"

    kind = "application/json"
    return StreamingHttpResponse(parts(), content_type=kind, headers=attachment("rounds.json"))


async def _chunks(rounds: QuerySet[Round]) -> AsyncIterator[list[dict[str, object]]]:
    """A query for each chunk. A cursor would stay open for as long as the client took to read,
    and would be lost behind a pooler."""

    @sync_to_async
    def read(ids: list[str]) -> list[dict[str, object]]:
        return [
            records.as_json(round) | {"room": round.room_code or None}
            for round in rounds.filter(pk__in=ids)
        ]

    ids = [pk async for pk in rounds.values_list("pk", flat=True)]
    for start in range(0, len(ids), _CHUNK):
        if chunk := await read(ids[start : start + _CHUNK]):
            yield chunk


def _cell(value: object) -> object:
    if isinstance(value, list):
        words = (
            f"{item['ply']}:{item['square']}" if isinstance(item, dict) else item for item in value
        )
        return " ".join(map(str, words))
    return value
