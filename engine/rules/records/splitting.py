"""Cutting a text of many games into one text for each."""

import csv
import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby, pairwise

from engine.rules.formats import MAX_SIDE, MIN_SIDE
from engine.rules.notation import fold
from engine.rules.records import datasets, grids, links, sgf

_HEADING = re.compile(r"^[ \t>\ufeff]*(?:plumbline\s+round *:|piskvorky\b)", re.I | re.MULTILINE)
_JSON = re.compile(r"^\s*(?:```\w*\s*)?(?=\[\s*\{|\{)")
_MOVES = re.compile(
    r"[\s>]*(?:[0-9]|[a-z][0-9]{1,2}(?![0-9:])|(?:game|moves)\W*[0-9]*: *\S*[0-9])", re.IGNORECASE
)
_FIRST_MOVE = re.compile(r"[\s>]*(?:1[.)](?!\.)|game|moves)", re.IGNORECASE)
_WORDS = re.compile(r"(?<![a-z])(?![xowbry]+\b|abc)[a-z]{3}", re.IGNORECASE)
_TALLEST_DRAWING = 2 * MAX_SIDE + 5  # with a border between every two rows
_SCORED = re.compile(r"\s*[1-9]+[\s,;]+([-+]?)[0-9]{1,2}\s*")


def records(text: str) -> list[str]:
    """The games of a text whose kind marks where each one starts. Otherwise the text alone."""
    ways: list[Callable[[str], list[str]]]
    ways = [_headed, _observations, _json_items, sgf.split, _table_rows]
    ways += [datasets.uci_rows, _listed, _drawn]
    return next((found for way in ways if (found := way(text))), [text])


def sections(text: str) -> list[str]:
    """Lists of moves, parted by titles or tags, or where the numbers start again."""
    found: list[list[str]] = [[]]
    has_moves = False
    for line in filter(str.strip, text.splitlines()):
        are_moves = bool(_MOVES.match(line))
        if has_moves and (not are_moves or _FIRST_MOVE.match(line)):
            found.append([])
            has_moves = False
        found[-1].append(line)
        has_moves |= are_moves
    if not has_moves and len(found) > 1:
        found[-2:] = [found[-2] + found[-1]]
    return ["\n".join(lines) for lines in found]


def paragraphs(text: str) -> list[str]:
    runs = groupby(text.splitlines(), key=lambda line: bool(line.strip()))
    return ["\n".join(lines) for is_written, lines in runs if is_written]


def lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if re.search(r"\w", line) and "```" not in line]


def _headed(text: str) -> list[str]:
    starts = [heading.start() for heading in _HEADING.finditer(text)]
    return [text[a:b] for a, b in pairwise([0, *starts[1:], len(text)])] if starts else []


def _observations(text: str) -> list[str]:
    boards = list(dict.fromkeys(datasets.OBSERVATION.findall(text)))
    settings = " ".join(re.findall(r"\b(?:columns|rows|inarow)\W{1,4}[0-9]{1,3}\b", text)[:3])
    return [f"board: [{board}] {settings}" for board in boards] if len(boards) > 1 else []


def _json_items(text: str) -> list[str]:
    """A list of rounds, one round a line, or an account's own export."""
    if not (start := _JSON.match(text)):
        return []
    items, rest, decoder = [], text[start.end() :].rstrip("` \t\r\n"), json.JSONDecoder()
    at = 0
    try:
        while at < len(rest):
            item, at = decoder.raw_decode(rest, at)
            items += item if isinstance(item, list) else [item]
            while at < len(rest) and rest[at] in ", \t\r\n":
                at += 1
    except (ValueError, RecursionError):
        return []
    if len(items) == 1 and isinstance(items[0], dict) and "moves" not in items[0]:
        lists = [items[0].get(name) for name in ("rounds", "games")]
        items = next((each for each in lists if isinstance(each, list)), items)
    with suppress(RecursionError):
        return [json.dumps(item, ensure_ascii=False) for item in items]
    return []


def _table_rows(text: str) -> list[str]:
    """A spreadsheet with a column of moves, such as the admin's export."""
    written = lines(text)
    for at, line in enumerate(written[:5]):
        for delimiter in ",;\t":
            names = [name.strip('" ') for name in fold(line).split(delimiter)]
            if "moves" in names and {"format", "result", "id"} & set(names):
                with suppress(csv.Error):
                    rows = csv.reader(written[at + 1 :], delimiter=delimiter, skipinitialspace=True)
                    tables = [dict(zip(names, row, strict=False)) for row in rows]
                    return [json.dumps(table, ensure_ascii=False) for table in tables]
    return []


def _listed(text: str) -> list[str]:
    """Kinds that always have one game a line."""
    written = lines(text)
    scores = [_SCORED.fullmatch(line) for line in written]
    if len(written) > 1 and all(scores) and any(score and score[1] for score in scores):
        return [re.split(r"[\s,;]", line.strip())[0] for line in written]
    openings = [line for line in written if re.search(r"[0-9],-?[0-9]{1,2}, -?[0-9]", line)]
    if len(openings) > 1 and not any(line.rstrip().endswith(",") for line in openings):
        return [line for line in written if re.search(r"[0-9],-?[0-9]", line)]
    found = [link for link in links.without_links(text)[1] if "?" in link]
    return found if len(found) > 1 and not sections(links.without_links(text)[0])[1:] else []


def _drawn(text: str) -> list[str]:
    """Several boards, with an empty line or a title between them."""
    written, ends = text.splitlines(), []
    runs = groupby(enumerate(written), key=lambda numbered: _may_be_drawn(numbered[1]))
    for run in (list(run) for may_be_drawn, run in runs if may_be_drawn):
        drawing = "\n".join(line for _, line in run)
        if MIN_SIDE <= len(run) <= _TALLEST_DRAWING and grids.is_drawn(fold(drawing)):
            ends.append(run[-1][0] + 1)
    cuts = pairwise([0, *ends[:-1], len(written)])
    return ["\n".join(written[start:end]) for start, end in cuts] if len(ends) > 1 else []


def _may_be_drawn(line: str) -> bool:
    return bool(line.strip(" ")) and not _WORDS.search(line)
