"""A written list of moves, made into a game of the format that it was meant for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from engine.rules import columns, movetext, transcript
from engine.rules.codes import Code
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import PAIRS, Format
from engine.rules.gravity import Gravity
from engine.rules.notation import read_position, tidy
from engine.rules.position import Position
from engine.rules.records import headers, offsets, other_rules, prose, sgf, titles
from engine.rules.records.context import WELL_KNOWN, Context
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree

_SQUARE = re.compile(r"[a-z][0-9]+")


def read(sheet: prose.Sheet, typed: str, context: Context) -> Game:
    transcript.check_version(sheet.facts.get(prose.EXPORT_LABEL, transcript.VERSION))
    position = _position(sheet, replace(context, format=sheet.format))
    titles.require_suited(sheet.titles, position.format)
    is_black_first = sgf.suits(position.format) and "format" not in sheet.facts
    facts = headers.facts_in(headers.labels_in(typed), is_black_first=is_black_first)
    return Game.described(Tree.of(position), {**facts, "rule": sheet.rule_in(position.format)})


def format_of_json(moves: object, context: Context) -> Format:
    words = moves if isinstance(moves, list) else [moves or ""]
    text = tidy(" ".join(map(str, words)))
    if not _SQUARE.search(text):
        return context.format
    return _as_meant(movetext.read(text, context.format), "", context).format


def _position(sheet: prose.Sheet, context: Context) -> Position:
    format, directions = sheet.format, sheet.facts.get("directions", "")
    if directions and format.gravity is not Gravity.RANDOM and "format" not in sheet.facts:
        raise RulesError(Code.STRAY_DIRECTIONS, format=format)
    written = prose.moves_in(sheet)
    if pairs := offsets.pairs_in(written, format):
        return offsets.read(pairs, context)
    moves = _words(written, context)
    if not moves and not sheet.is_export and (written or "format" not in sheet.facts):
        raise RulesError(Code.NO_MOVES)
    if rule := sheet.rule_in(format):
        return other_rules.replayed(format, moves, rule)
    if not sheet.names_game and _SQUARE.search(written):
        return _as_meant(moves, directions, context)
    return read_position(format, moves, directions)


def _words(written: str, context: Context) -> list[str]:
    try:
        return movetext.read(written, context.format)
    except columns.Ambiguous as doubt:
        legal = {
            reading: list(digits)
            for reading, digits in doubt.readings.items()
            if _replayed(context.format, digits)
        }
        if not legal:
            raise
        return legal[context.ask(Code.DIGITS, legal, readings=tuple(legal))]


def _as_meant(moves: Sequence[str], directions: str, context: Context) -> Position:
    """In the chosen game, if every piece lands on the square that is written. Otherwise we ask.

    Under turning gravity a move is written as the square picked, and the piece may slide. So
    whoever named such a game on purpose is not asked why it does.
    """
    chosen = context.format
    weightless = replace(chosen, gravity=Gravity.OFF, spell=PAIRS)
    try:
        position = read_position(chosen, moves, directions)
    except IllegalMove as refusal:
        # Without gravity, the chosen board would take any mistyped game.
        if not (others := _fitting(WELL_KNOWN, moves)):
            raise
        ply = refusal.ply
        meant = context.ask_format(Code.DOES_NOT_FIT, others, ply=ply, move=moves[ply - 1])
        return read_position(meant, moves)
    if chosen.gravity.turns and context.is_named:
        return position
    for move, square in zip(moves, position.landed, strict=True):
        if move != square and _SQUARE.fullmatch(move):
            formats = [*_fitting([*WELL_KNOWN, weightless], moves), chosen]
            meant = context.ask_format(Code.LANDS_ELSEWHERE, formats, move=move, landed=square)
            return read_position(meant, moves, directions)
    return position


def _fitting(formats: Sequence[Format], moves: Sequence[str]) -> list[Format]:
    """Those in which every piece lands as written."""
    games = [_replayed(format, moves) for format in formats]
    return [game.format for game in games if game and game.landed == tuple(moves)]


def _replayed(format: Format, moves: Sequence[str]) -> Position | None:
    with suppress(RulesError):
        return read_position(format, list(moves))
    return None
