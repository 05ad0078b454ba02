"""The games that a text holds, or a doubt that is named. Never another game than the one meant."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from engine.rules import transcript
from engine.rules.codes import Code
from engine.rules.columns import Reading
from engine.rules.errors import Doubt, RulesError
from engine.rules.formats import Format
from engine.rules.notation import fold, position_from_json, tidy
from engine.rules.records import (
    datasets,
    drawings,
    grids,
    headers,
    links,
    move_lists,
    other_rules,
    piskvork,
    playok,
    prose,
    sgf,
    splitting,
    titles,
)
from engine.rules.records.context import Context
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree

MOST_CHARACTERS = 200_000  # of all the games together
MOST_GAMES = 1000
EACH_LINE, ALL_LINES = "each", "all"

_SAMPLES = 8  # of its parts, which tell whether a text is of many games
_CODE_FENCE = re.compile(r"`{3}(?:[a-z]+\s)?|`")  # as a chat message may have
_EXPORT = re.compile(r"^[ \t>]*plumbline\s+round *:", re.MULTILINE)
_JSON_OR_SGF = re.compile(r"\{\s*[\"'“]|\(\s*;")

Entry = Game | RulesError


def read_games(text: str, context: Context) -> list[Entry]:
    """One game, or for a text of many, each game or the reason why it cannot be read."""
    text = re.sub("\r\n?", "\n", text).removeprefix("\ufeff").replace("\xa0", " ")
    if len(text) > MOST_CHARACTERS:
        raise Doubt(Code.TOO_LONG, limit=MOST_CHARACTERS)
    texts = splitting.records(text)
    if len(texts) > 1:
        return _settled(_each(texts, context), context)
    try:
        return [read_game(texts[0], context)]
    except RulesError as doubt:
        if entries := _as_many(text, context, doubt):
            return _settled(entries, context)
        raise


def read_game(typed: str, context: Context) -> Game:
    return other_rules.agreed(_read(typed, context), context)


def require_alone(surroundings: str, format: Format) -> None:
    """What stands around a link or a record must hold no moves."""
    if moves := prose.moves_in(prose.read(_plain(surroundings), format)):
        raise RulesError(Code.STRAY_MOVES, word=moves)


def _as_many(text: str, context: Context, doubt: RulesError) -> list[Entry]:
    """A text that is not one game may be several, though nothing in it says so."""
    if isinstance(doubt, Doubt) and doubt.code is Code.GAVE_UP:
        return []
    if len(texts := splitting.sections(text)) > 1:
        samples = _each(texts[:_SAMPLES], context)
        if sum(map(_is_readable, samples)) > max(1, len(samples) // 2):
            return _each(texts, context)
    open_answers = doubt.answers if isinstance(doubt, Doubt) else ()
    if Reading.NUMBERED in open_answers:
        return []
    for texts in (splitting.paragraphs(text), splitting.lines(text)):
        # Two moves a line is how one game is written.
        samples = _each(texts[:_SAMPLES], context) if len(texts) > 1 else []
        games = [each for each in samples if isinstance(each, Game) and each.line.ply > 2]
        if len(games) > max(1, len(samples) // 2):
            answers = [EACH_LINE, *([ALL_LINES] if open_answers else [])]
            if context.ask(Code.LINES, answers, count=len(texts)) == EACH_LINE:
                return _each(texts, context)
            answered = {Code.DIGITS: Reading.ALL_PLAYED, **context.answers}
            return [read_game(text, replace(context, answers=answered))]
    return []


def _each(texts: list[str], context: Context) -> list[Entry]:
    if len(texts) > MOST_GAMES:
        raise Doubt(Code.TOO_MANY, count=len(texts), limit=MOST_GAMES)
    entries: list[Entry] = []
    for text in texts:
        try:
            entries.append(read_game(text, context))
        except RulesError as error:
            entries.append(error)
    return entries


def _is_readable(entry: Entry) -> bool:
    return isinstance(entry, Game) or (isinstance(entry, Doubt) and bool(entry.answers))


def _settled(entries: list[Entry], context: Context) -> list[Entry]:
    """A question that most of the games raise is asked once for all of them."""
    questions = [each for each in entries if isinstance(each, Doubt) and each.answers]
    for code, count in Counter(question.code for question in questions).items():
        first = next(question for question in questions if question.code is code)
        if code is Code.OTHER_RULE:
            answers = [other_rules.AGREED, other_rules.LEFT_OUT]
            context.ask(code, answers, rule=first.facts["rule"], count=count)
        elif 2 * count > len(entries) and code not in context.answers:
            raise first
    return entries


def _read(typed: str, context: Context) -> Game:
    if not (text := _plain(typed)):
        raise RulesError(Code.NOTHING)
    if _EXPORT.search(text):  # first, as a player's name may look like any of the others
        return move_lists.read(prose.read(text, context.format), typed, context)
    if '"moves"' not in text and (game := datasets.read(text, context)):
        return game
    if start := _JSON_OR_SGF.search(typed):
        # From the text as it was typed, since tidying could turn a letter of a name into a quote.
        record = typed[start.start() :]
        game, rest = (sgf.read if record[0] == "(" else _read_json)(record, context)
        return _alone(game, f"{typed[: start.start()]}\n{rest}")
    if heading := piskvork.HEADING.search(typed):
        return _alone(piskvork.read(typed[heading.start() :]), typed[: heading.start()])
    rest, found = links.without_links(typed)
    if playok.is_record(text):
        written, format = playok.split(_plain(rest), context.format)
        moves = prose.moves_in(prose.read(written, format))
        return playok.read(moves, format, headers.labels_in(typed))
    if games := list(filter(None, map(links.read, found))):
        if len(games) > 1:
            raise RulesError(Code.SEVERAL_LINKS)
        return _alone(games[0], rest)
    # Not stripped, since a row may start with an empty square.
    if grid := grids.find(_CODE_FENCE.sub("", fold(rest)), context.format.width):
        return drawings.read(grid, context)
    return move_lists.read(prose.read(_plain(rest), context.format), typed, context)


def _plain(text: str) -> str:
    return _CODE_FENCE.sub("", tidy(text)).strip()


def _alone(game: Game, surroundings: str) -> Game:
    require_alone(surroundings, game.line.format)
    return game


def _read_json(text: str, context: Context) -> tuple[Game, str]:
    """The game, and whatever follows it."""
    end = text.rfind("}") + 1
    try:
        data = {key.lower(): value for key, value in json.loads(text[:end]).items()}
    except (ValueError, RecursionError) as error:
        near = error.lineno if isinstance(error, json.JSONDecodeError) else None
        raise RulesError(Code.BROKEN_JSON, near=near) from None
    transcript.check_version(data.get(transcript.VERSION_KEY, transcript.VERSION))
    if "moves" not in data and data.keys() - {"format", "directions", transcript.VERSION_KEY}:
        raise RulesError(Code.JSON_WITHOUT_MOVES)
    if "format" not in data and data.keys() <= {"moves", "white", "black", "result", "id"}:
        data["format"] = str(move_lists.format_of_json(data.get("moves"), context))
    position = position_from_json(data)
    rule = str(data.get("rule") or data.get("rules") or "")
    titles.require_our_rules(rule)
    facts = {
        **_facts(data),
        "rule": other_rules.named(rule) if sgf.suits(position.format) else None,
    }
    return Game.described(Tree.of(position), facts), text[end:]


def _facts(data: Mapping[str, object]) -> dict[str, object]:
    labels = {name: value for name, value in data.items() if isinstance(value, str)}
    counts = {name: data.get(f"{name}_moves") for name in ("given", "guessed")}
    return {**headers.facts_in(labels, is_black_first=False), **counts}
