"""CSV that spreadsheets open properly, and in which what people typed stays text."""

import csv
import io
from collections.abc import Iterable

from django.http import HttpResponse

from common.http import attachment

CONTENT_TYPE = "text/csv; charset=utf-8"
BYTE_ORDER_MARK = "\ufeff"  # it tells Excel that a file is UTF-8

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    csv.writer(text := io.StringIO()).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def download(rows: Iterable[Iterable[object]], name: str) -> HttpResponse:
    text = BYTE_ORDER_MARK + csv_lines(rows)
    return HttpResponse(text, content_type=CONTENT_TYPE, headers=attachment(f"{name}.csv"))


def _cell(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
