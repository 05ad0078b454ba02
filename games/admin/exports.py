"""Many records as one download, streamed."""

import csv
import io
import json
from collections.abc import AsyncIterator, Iterable

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from common.http import attachment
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
]
_CHUNK = 500
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def as_csv(rounds: QuerySet[Round]) -> StreamingHttpResponse:
    async def lines() -> AsyncIterator[str]:
        yield "\ufeff" + _csv([COLUMNS])  # the mark tells Excel that this is UTF-8
        async for chunk in _chunks(rounds):
            yield _csv([_cell(record[name]) for name in COLUMNS] for record in chunk)

    kind = "text/csv; charset=utf-8"
    return StreamingHttpResponse(lines(), content_type=kind, headers=attachment("rounds.csv"))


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
    chunk = []
    async for round in rounds.aiterator(_CHUNK):
        chunk.append(records.as_json(round))
        if len(chunk) == _CHUNK:
            yield chunk
            chunk = []
    if chunk:
        yield chunk


def _cell(value: object) -> str:
    if isinstance(value, list):
        words = (
            f"{item['ply']}:{item['square']}" if isinstance(item, dict) else item for item in value
        )
        return " ".join(map(str, words))
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _csv(rows: Iterable[Iterable[str]]) -> str:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()
