"""Telling the moves of a pasted text from what surrounds them: titles, labels and remarks.

A line is passed over only when it cannot hold a move. Otherwise it is played or asked about.
"""

import re
from dataclasses import dataclass, field

from engine.rules import movetext
from engine.rules.codes import Code
from engine.rules.errors import FormatError, RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.records import other_rules, titles
from engine.rules.records.context import GOMOKU, TIC_TAC_TOE
from engine.rules.records.game import Rule

EXPORT_LABEL = "plumbline round"

_LABELLED = re.compile(
    r"\[(?P<tag>[a-z]+) +\"(?P<fact>.*)\"\]"
    r"|(?!(?:move|turn|ply|round) ?[0-9])(?P<label>[a-z][a-z ']{2,30}?)"
    r"(?: #?[0-9]{1,3})? *[:=](?P<value>.*)"
)
_NAMED = {
    re.compile(r"connect[ -]?(?:4|four)\b|\b(?:4|four)[ -]in[ -]a[ -]row"): FOUR_IN_A_ROW,
    re.compile(r"gomoku|\brenju\b|\b(?:5|five)[ -]in[ -]a[ -]row"): GOMOKU,
    re.compile(r"tic[ -]?tac[ -]?toe|noughts and crosses"): TIC_TAC_TOE,
}
_NO_MOVE = re.compile(
    r"\b(?:game|round|match|page) #?[0-9]{1,3}\b(?![ ,]+[0-9])"
    r"|\b(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{4})(?: [0-9]+:[0-9:]+)?\b"
)
_OF_MOVES = re.compile(r"\b(?:games?|moves|pos|position|line|sequence|opening|columns)\b")
_OF_THE_BOARD = re.compile(r"\b(?:size|board|width|height|rows|gravity|target|variant|fen|setup)\b")
_OF_THE_RECORD = re.compile(
    r"date|time|result|ending|winner|score|event|site|round|rating|level|(?:white|black)elo"
    r"|given|guessed|timecontrol"
)
_SEATS = ("white", "black", "red", "yellow")
_AFTER_A_NAME = re.compile(r"(?<=[a-z]{2})(?:_[0-9]+| ?\([0-9]{3,4}\))+$")  # as in bo_99 (1500)
_OF_THE_RULE = ("rule", "rules", "ruleset", "variant")
_RULE_IN_A_TITLE = re.compile(
    r"\b(?:renju|caro|standard(?= gomoku)|exact(?=(?:ly)?[ -](?:5|five)))"
)


@dataclass
class Sheet:
    """What a text says."""

    format: Format
    facts: dict[str, str] = field(default_factory=dict)  # such as the format and the directions
    lines: list[tuple[str, str]] = field(default_factory=list)  # the others, each with its label
    names_game: bool = False
    titles: str = ""  # all that may say which game it is, unless its format is given
    rule: Rule | None = None

    @property
    def is_export(self) -> bool:
        return EXPORT_LABEL in self.facts

    def rule_in(self, format: Format) -> Rule | None:
        """Only five in a row has other rules, and a question may yet settle that this is it."""
        return self.rule if _is_like(format, GOMOKU) else None


def read(text: str, format: Format) -> Sheet:
    """The text is tidy. `format` applies when it names none."""
    lines = [_labelled(line) for line in text.splitlines() if re.search(r"\w", line)]
    sheet = Sheet(format)
    for label, value in lines:
        if label in ("format", "directions", EXPORT_LABEL):
            if label in sheet.facts:
                raise RulesError(Code.LABEL_TWICE, word=label)
            sheet.facts[label] = value
    if sheet.is_export:  # its other labels are names and dates, whatever they look like
        lines = [(label, value) for label, value in lines if not label or _OF_MOVES.search(label)]
    lines = [line for line in lines if line[0] not in sheet.facts]
    headings = "\n".join(value if label in ("", "game") else label for label, value in lines)
    rules = [value for label, value in lines if label in _OF_THE_RULE]
    if "format" in sheet.facts:
        named: Format | None = Format.parse(sheet.facts["format"])
    else:
        sheet.titles = "\n".join([headings, *rules])
        named = _named(sheet.titles, format)
    sheet.format, sheet.names_game = named or format, bool(named)
    events = [value for label, value in lines if label == "event"]
    rules += _RULE_IN_A_TITLE.findall("\n".join([headings, *events]))
    sheet.rule = next(filter(None, map(other_rules.named, rules)), None)
    if _is_like(sheet.format, GOMOKU):
        sheet.format = titles.sized(sheet.format, sheet.titles)
        lines = [line for line in lines if line[0] not in _OF_THE_RULE or not _is_a_rule(line[1])]
    sheet.lines = lines
    return sheet


def _labelled(line: str) -> tuple[str, str]:
    """The line's label, if it has one, and the rest of it."""
    line = " ".join(line.split()).lstrip("> ")
    line = re.sub(r"^(game|moves|position) (?=[0-9]{4}|[a-z][0-9])", r"\1: ", line)
    found = _LABELLED.fullmatch(line)
    label = (found["tag"] or found["label"]).strip() if found else ""
    value = (found["fact"] or found["value"] or "").strip() if found else line
    if label in ("", "game", "format") and _is_a_format(bare := value.strip(" ,;\"'")):
        return "format", bare
    return label, value


def _is_a_format(text: str) -> bool:
    try:
        Format.parse(text)
    except FormatError as error:
        return error.field is not None  # a format, though an impossible one
    return True


def _named(text: str, chosen: Format) -> Format | None:
    """The game that a title names. The chosen size stands if it is of that game."""
    for name, format in _NAMED.items():
        if name.search(text):
            return chosen if _is_like(chosen, format) else format
    return None


def _is_like(one: Format, other: Format) -> bool:
    return (one.target, one.gravity) == (other.target, other.gravity)


def _is_a_rule(text: str) -> bool:
    return bool(other_rules.named(text)) or text.startswith(("free", "gomoku", "0"))


def moves_in(sheet: Sheet) -> str:
    lines, format = sheet.lines, sheet.format
    is_numbered = any(not label and re.match(r"1[.)]", value) for label, value in lines)
    moves: list[str] = []
    interruption = ""
    for label, value in lines:
        line = f"{label}: {value}" if label else value
        if _OF_THE_BOARD.search(label) and not _describes(value, format):
            raise RulesError(Code.OTHER_BOARD, line=line, format=format)
        is_fact = _OF_THE_BOARD.search(label) or _OF_THE_RECORD.fullmatch(label)
        is_preamble = is_numbered and not moves and _is_preamble(label, value)
        if is_fact or is_preamble or not _may_hold_moves(label, value, format):
            interruption = line if moves else ""
        elif interruption or (label and moves):
            raise RulesError(Code.SECOND_GAME, line=interruption or line)
        elif label and not any(known.search(label) for known in (_OF_MOVES, *_NAMED)):
            raise RulesError(Code.STRAY_LINE, line=line)
        else:
            moves.append(value)
    return "\n".join(moves)


def _is_preamble(label: str, value: str) -> bool:
    """Before a move numbered 1, digits are a count or part of a name, unless called moves."""
    if label:
        return not _OF_MOVES.search(label) or bool(re.fullmatch(r"[0-9]{1,3}", value))
    return bool(re.match(r"[a-z]{3}", value)) and not re.search(r"\b1[.):]", value)


def _describes(value: str, format: Format) -> bool:
    size = f"{format.width}x{format.height}"
    return value.replace(" ", "").replace("×", "x") in (size, format.gravity, "standard")


def _may_hold_moves(label: str, text: str, format: Format) -> bool:
    if label in _SEATS:
        text = _AFTER_A_NAME.sub("", text)
    for known in (*_NAMED, _NO_MOVE, titles.SIZE, titles.TARGET):
        text = known.sub(" title ", text)
    words = re.findall(r"[^\W_]+", text)
    if not words:
        return False
    if any(word.isdecimal() or movetext.SQUARES.fullmatch(word) for word in words):
        return True
    letters = [word for word in words if len(word) == 1 and word not in ("a", "i", "s", "t")]
    has_a_column = any(movetext.are_column_letters([letter], format) for letter in letters)
    if has_a_column or movetext.are_column_letters(words, format):
        is_a_name = label and not _OF_MOVES.search(label) and len(words[0]) > 1  # such as Abe
        return not is_a_name
    is_sentence = any(len(word) > 2 and word.isalpha() for word in words)
    return not label and (not is_sentence or any(word[0].isdecimal() for word in words))
