"""Reasons that need no move to bring them about. “It” is always the move in question."""

from django.utils.translation import gettext_lazy as _

from computer.wording.sentence import Key, Sentence, Shape, Sided
from engine.coaching.reasons.codes import Code

STATEMENTS: dict[Key, Sentence] = {
    (Code.COMPLETES_LINE, None): _("It completes the line."),
    (Code.BLOCKS, None): Sided(
        _("It blocks Black’s winning square."),
        _("It blocks White’s winning square."),
    ),
    (Code.MISSED_WIN, Shape.ROW): Sided(
        # Translators: count is a number of pieces, in words.
        _("%(square)s would have won at once: White has %(count)s in row %(row)s."),
        _("%(square)s would have won at once: Black has %(count)s in row %(row)s."),
    ),
    (Code.MISSED_WIN, Shape.COLUMN): Sided(
        # Translators: count is a number of pieces, in words.
        _("%(square)s would have won at once: White has %(count)s in column %(column)s."),
        _("%(square)s would have won at once: Black has %(count)s in column %(column)s."),
    ),
    (Code.MISSED_WIN, Shape.DIAGONAL): Sided(
        # Translators: count is a number of pieces, in words.
        _("%(square)s would have won at once: White has %(count)s on the diagonal %(run)s."),
        _("%(square)s would have won at once: Black has %(count)s on the diagonal %(run)s."),
    ),
    (Code.MISSED_BLOCK, Shape.ROW): Sided(
        # Translators: count is a number of pieces, in words.
        _("A missed block: White has %(count)s in row %(row)s, and wins on %(square)s."),
        _("A missed block: Black has %(count)s in row %(row)s, and wins on %(square)s."),
    ),
    (Code.MISSED_BLOCK, Shape.COLUMN): Sided(
        # Translators: count is a number of pieces, in words.
        _("A missed block: White has %(count)s in column %(column)s, and wins on %(square)s."),
        _("A missed block: Black has %(count)s in column %(column)s, and wins on %(square)s."),
    ),
    (Code.MISSED_BLOCK, Shape.DIAGONAL): Sided(
        # Translators: count is a number of pieces, in words.
        _("A missed block: White has %(count)s on the diagonal %(run)s, and wins on %(square)s."),
        _("A missed block: Black has %(count)s on the diagonal %(run)s, and wins on %(square)s."),
    ),
    (Code.ONE_OF_TWO, None): Sided(
        # Translators: “it” is the move.
        _("White has a double threat: it blocks %(square)s, but %(second)s remains."),
        _("Black has a double threat: it blocks %(square)s, but %(second)s remains."),
    ),
    (Code.SUPPORTS, Shape.ROW): Sided(
        # Translators: count is a number of pieces, in words.
        _("It supports %(square)s: White can now land there and make %(count)s in row %(row)s."),
        _("It supports %(square)s: Black can now land there and make %(count)s in row %(row)s."),
    ),
    (Code.SUPPORTS, Shape.COLUMN): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "It supports %(square)s: White can now land there and make %(count)s in column "
            "%(column)s."
        ),
        _(
            "It supports %(square)s: Black can now land there and make %(count)s in column "
            "%(column)s."
        ),
    ),
    (Code.SUPPORTS, Shape.DIAGONAL): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "It supports %(square)s: White can now land there and make %(count)s on the "
            "diagonal %(run)s."
        ),
        _(
            "It supports %(square)s: Black can now land there and make %(count)s on the "
            "diagonal %(run)s."
        ),
    ),
    (Code.GRAVITY_TURNS, None): Sided(
        # Translators: directions is such as “up” or “up or left”.
        _(
            "Gravity turns %(directions)s next, which brings White’s winning square "
            "%(square)s within reach."
        ),
        _(
            "Gravity turns %(directions)s next, which brings Black’s winning square "
            "%(square)s within reach."
        ),
    ),
    (Code.GRAVITY_TURNS, Shape.CHANCE): Sided(
        # Translators: directions is such as “up” or “up or left”.
        _(
            "Gravity may turn %(directions)s next, which brings White’s winning square "
            "%(square)s within reach."
        ),
        _(
            "Gravity may turn %(directions)s next, which brings Black’s winning square "
            "%(square)s within reach."
        ),
    ),
    (Code.SPOILS_THREAT, None): Sided(
        _("This gives up White’s own threat on %(square)s: Black can now land there."),
        _("This gives up Black’s own threat on %(square)s: White can now land there."),
    ),
    (Code.THREAT, Shape.ROW): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "White already has %(count)s in row %(row)s, with %(square)s open, and that now "
            "decides the game."
        ),
        _(
            "Black already has %(count)s in row %(row)s, with %(square)s open, and that now "
            "decides the game."
        ),
    ),
    (Code.THREAT, Shape.COLUMN): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "White already has %(count)s in column %(column)s, with %(square)s open, and that "
            "now decides the game."
        ),
        _(
            "Black already has %(count)s in column %(column)s, with %(square)s open, and that "
            "now decides the game."
        ),
    ),
    (Code.THREAT, Shape.DIAGONAL): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "White already has %(count)s on the diagonal %(run)s, with %(square)s open, and "
            "that now decides the game."
        ),
        _(
            "Black already has %(count)s on the diagonal %(run)s, with %(square)s open, and "
            "that now decides the game."
        ),
    ),
    (Code.AS_GRAVITY_FALLS, None): Sided(
        # Translators: directions is such as “up” or “up or left”.
        _("That is if gravity turns %(directions)s, but White can win however it turns."),
        _("That is if gravity turns %(directions)s, but Black can win however it turns."),
    ),
    # Translators: directions is such as “up” or “up or left”.
    (Code.AS_GRAVITY_FALLS, Shape.CHANCE): _("That is if gravity turns %(directions)s, as it may."),
    (Code.TAKES_FIRST, None): Sided(
        _("It takes a square that Black needs."),
        _("It takes a square that White needs."),
    ),
    (Code.DOUBLE_THREAT, None): Sided(
        _(
            "In the end White has a double threat: %(square)s and %(second)s both win, and "
            "Black can block only one."
        ),
        _(
            "In the end Black has a double threat: %(square)s and %(second)s both win, and "
            "White can block only one."
        ),
    ),
    (Code.STACKED_THREATS, None): Sided(
        _(
            "In the end White has stacked threats: Black must block %(square)s, and that lets "
            "White land on %(second)s and win."
        ),
        _(
            "In the end Black has stacked threats: White must block %(square)s, and that lets "
            "Black land on %(second)s and win."
        ),
    ),
    (Code.NEXT_DIRECTION, None): Sided(
        # Translators: directions is such as “up” or “up or left”.
        _(
            "In the end White has a threat that cannot be blocked: Black cannot reach "
            "%(square)s, but White can once gravity turns %(directions)s."
        ),
        _(
            "In the end Black has a threat that cannot be blocked: White cannot reach "
            "%(square)s, but Black can once gravity turns %(directions)s."
        ),
    ),
}

# For a move that has just been tried, where the board shows the rest.
IN_BRIEF: dict[Code, Sentence] = {
    Code.MISSED_WIN: _("%(square)s would have won at once."),
    Code.MISSED_BLOCK: Sided(
        _("A missed block: White threatened to win on %(square)s."),
        _("A missed block: Black threatened to win on %(square)s."),
    ),
    Code.SUPPORTS: Sided(
        _("It supports %(square)s, where White can now land and win."),
        _("It supports %(square)s, where Black can now land and win."),
    ),
    Code.DOUBLE_THREAT: _("It makes a double threat, on %(square)s and %(second)s."),
    Code.NEXT_DIRECTION: Sided(
        # Translators: directions is such as “up” or “up or left”.
        _(
            "It makes a threat on %(square)s that Black cannot reach, but that the next "
            "direction, %(directions)s, makes reachable."
        ),
        _(
            "It makes a threat on %(square)s that White cannot reach, but that the next "
            "direction, %(directions)s, makes reachable."
        ),
    ),
}
