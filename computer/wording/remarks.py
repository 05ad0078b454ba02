"""Choosing the sentence for each remark, and filling it in."""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext, ngettext, pgettext

from common.wording import as_paragraph, listed, listed_or
from computer.wording import squeezes
from computer.wording.deeds import DEEDS
from computer.wording.points import POINTS
from computer.wording.sentence import Key, Sentence, Shape, Sided, say
from computer.wording.statements import IN_BRIEF, STATEMENTS
from engine.coaching.reasons import glance
from engine.coaching.reasons.codes import Code, Reason
from engine.coaching.reasons.plans import SQUEEZES
from engine.coaching.reasons.telling import Note, Remark, Voice
from engine.rules.formats import Format
from engine.rules.gravity import Direction
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square


def sentences(remarks: Iterable[Remark], format: Format) -> list[str]:
    """One string for each. Sides are named by colour, so the words are true for any reader."""
    return [
        _note(each) if isinstance(each, Note) else _reason(each.reason, format, each.voice)
        for each in remarks
    ]


def at_a_glance(position: Position, move: Square) -> list[str]:
    """What the move does at once, for better or worse."""
    return [
        _filled(IN_BRIEF[each.code], each, position.format)
        if each.code in IN_BRIEF
        else _reason(each, position.format, Voice.OWN)
        for each in glance.at_once(position, move)
    ]


def _note(note: Note) -> str:
    moves = dict(zip(("move", "second"), note.moves, strict=False))
    return say(POINTS[note.point], note.side, **moves)


def _reason(reason: Reason, format: Format, voice: Voice) -> str:
    if reason.code is Code.OPEN_LINES:
        return say(_open_lines(*reason.counts), reason.side, **_counted(reason))
    if reason.code in SQUEEZES:
        return _filled(squeezes.sentence_for(reason, format.gravity), reason, format)
    return _filled(_chosen(DEEDS[voice] if reason.moves else STATEMENTS, reason), reason, format)


def _chosen(table: Mapping[Key, Sentence], reason: Reason) -> Sentence:
    shapes = [
        _slant(reason.run) if reason.run else None,
        Shape.SINGLE if len(reason.moves) == 1 else None,
        Shape.CHANCE if reason.is_chance else None,
    ]
    shape = next((each for each in shapes if each and (reason.code, each) in table), None)
    return table[reason.code, shape]


def _slant(run: tuple[Square, ...]) -> Shape:
    (column, row), (last_column, last_row) = COORDINATES[run[0]], COORDINATES[run[-1]]
    if row == last_row:
        return Shape.ROW
    return Shape.COLUMN if column == last_column else Shape.DIAGONAL


def _filled(sentence: Sentence, reason: Reason, format: Format) -> str:
    facts: dict[str, object] = dict(zip(("square", "second"), reason.squares, strict=False))
    facts["directions"] = _directions(reason)
    if reason.moves:
        facts |= {"move": reason.moves[0], "moves": listed(reason.moves)}
    if run := reason.run:
        count = format.target if reason.code is Code.SUPPORTS else format.target - 1
        facts |= {"row": run[0][1:], "column": run[0][0], "run": f"{run[0]}–{run[-1]}"}
        facts["count"] = _in_words(count)
    said = [sentence]
    if reason.is_chance and reason.code in (Code.MISSED_BLOCK, Code.SUPPORTS):
        said.append(STATEMENTS[Code.AS_GRAVITY_FALLS, Shape.CHANCE])
    return as_paragraph(*(say(each, reason.side, **facts) for each in said))


def _directions(reason: Reason) -> str:
    words = {
        Direction.UP: pgettext("after “gravity turns”", "up"),
        Direction.DOWN: pgettext("after “gravity turns”", "down"),
        Direction.LEFT: pgettext("after “gravity turns”", "left"),
        Direction.RIGHT: pgettext("after “gravity turns”", "right"),
    }
    ways = [words[direction] for direction in reason.directions]
    if reason.code is not Code.AS_GRAVITY_FALLS or len(ways) < 2:
        return listed_or(ways)
    others = pgettext("between the items of a list", ", ").join(ways[:-1])
    # Translators: Gravity's directions in order, as in "up, left, then down".
    return gettext("%(others)s, then %(last)s") % {"others": others, "last": ways[-1]}


def _in_words(count: int) -> str:
    return {
        2: pgettext("pieces in a line", "two"),
        3: pgettext("pieces in a line", "three"),
        4: pgettext("pieces in a line", "four"),
        5: pgettext("pieces in a line", "five"),
        6: pgettext("pieces in a line", "six"),
        7: pgettext("pieces in a line", "seven"),
        8: pgettext("pieces in a line", "eight"),
        9: pgettext("pieces in a line", "nine"),
        10: pgettext("pieces in a line", "ten"),
    }[count]


def _counted(reason: Reason) -> dict[str, object]:
    return {"count": reason.counts[0], "second": reason.squares[-1], "fewer": reason.counts[-1]}


def _open_lines(count: int, fewer: int | None = None) -> Sided:
    """`fewer` run through the poorer square, if the move is compared with one."""
    if fewer is None:
        return Sided(
            ngettext(
                "It lies on %(count)d line that White can still complete.",
                "It lies on %(count)d lines that White can still complete.",
                count,
            ),
            ngettext(
                "It lies on %(count)d line that Black can still complete.",
                "It lies on %(count)d lines that Black can still complete.",
                count,
            ),
        )
    if fewer:
        return Sided(
            # Translators: “It” is the better move, and second is the square that was played.
            ngettext(
                "It lies on %(count)d line that White can still complete, "
                "and %(second)s on %(fewer)d.",
                "It lies on %(count)d lines that White can still complete, "
                "and %(second)s on %(fewer)d.",
                count,
            ),
            ngettext(
                "It lies on %(count)d line that Black can still complete, "
                "and %(second)s on %(fewer)d.",
                "It lies on %(count)d lines that Black can still complete, "
                "and %(second)s on %(fewer)d.",
                count,
            ),
        )
    return Sided(
        # Translators: “It” is the better move, and second is the square that was played.
        ngettext(
            "It lies on %(count)d line that White can still complete, and %(second)s on none.",
            "It lies on %(count)d lines that White can still complete, and %(second)s on none.",
            count,
        ),
        ngettext(
            "It lies on %(count)d line that Black can still complete, and %(second)s on none.",
            "It lies on %(count)d lines that Black can still complete, and %(second)s on none.",
            count,
        ),
    )
