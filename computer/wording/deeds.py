"""What a reason's moves do, in each voice. Every move and square is a name such as d4."""

from django.utils.translation import gettext_lazy as _

from computer.wording.sentence import Key, Sentence, Shape, Sided
from engine.coaching.reasons.codes import Code
from engine.coaching.reasons.telling import Voice

_OWN: dict[Key, Sentence] = {
    # Translators: count is a number of pieces, in words. “It” is the move.
    (Code.THREAT, Shape.ROW): _("It makes %(count)s in row %(row)s, with %(square)s open."),
    # Translators: count is a number of pieces, in words. “It” is the move.
    (Code.THREAT, Shape.COLUMN): _(
        "It makes %(count)s in column %(column)s, with %(square)s open."
    ),
    # Translators: count is a number of pieces, in words. “It” is the move.
    (Code.THREAT, Shape.DIAGONAL): _(
        "It makes %(count)s on the diagonal %(run)s, with %(square)s open."
    ),
    (Code.FORCING_SEQUENCE, Shape.SINGLE): Sided(
        # Translators: “It” is the move.
        _("It forces Black to block %(square)s."),
        _("It forces White to block %(square)s."),
    ),
    # Translators: “It” is the move.
    (Code.FORCING_SEQUENCE, None): _(
        "It makes threat after threat with %(moves)s, each forcing a block."
    ),
    # Translators: “It” is the move.
    (Code.FORK, None): _(
        "It makes a fork: next, either %(square)s or %(second)s makes a double threat, "
        "and one move cannot stop both."
    ),
    (Code.DOUBLE_THREAT, None): Sided(
        # Translators: “It” is the move.
        _(
            "It makes a double threat: %(square)s and %(second)s both win, and Black can "
            "block only one."
        ),
        _(
            "It makes a double threat: %(square)s and %(second)s both win, and White can "
            "block only one."
        ),
    ),
    (Code.STACKED_THREATS, None): Sided(
        # Translators: “It” is the move.
        _(
            "It makes stacked threats: Black must block %(square)s, and that lets White land "
            "on %(second)s and win."
        ),
        _(
            "It makes stacked threats: White must block %(square)s, and that lets Black land "
            "on %(second)s and win."
        ),
    ),
    (Code.NEXT_DIRECTION, None): Sided(
        # Translators: directions is such as “up” or “up or left”. “It” is the move.
        _(
            "It makes a threat that cannot be blocked: Black cannot reach %(square)s, but "
            "White can once gravity turns %(directions)s."
        ),
        _(
            "It makes a threat that cannot be blocked: White cannot reach %(square)s, but "
            "Black can once gravity turns %(directions)s."
        ),
    ),
}

_LETS: dict[Key, Sentence] = {
    (Code.THREAT, Shape.ROW): Sided(
        # Translators: count is a number of pieces, in words.
        _("This lets White play %(move)s, making %(count)s in row %(row)s, with %(square)s open."),
        _("This lets Black play %(move)s, making %(count)s in row %(row)s, with %(square)s open."),
    ),
    (Code.THREAT, Shape.COLUMN): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "This lets White play %(move)s, making %(count)s in column %(column)s, with "
            "%(square)s open."
        ),
        _(
            "This lets Black play %(move)s, making %(count)s in column %(column)s, with "
            "%(square)s open."
        ),
    ),
    (Code.THREAT, Shape.DIAGONAL): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "This lets White play %(move)s, making %(count)s on the diagonal %(run)s, with "
            "%(square)s open."
        ),
        _(
            "This lets Black play %(move)s, making %(count)s on the diagonal %(run)s, with "
            "%(square)s open."
        ),
    ),
    (Code.FORCING_SEQUENCE, Shape.SINGLE): Sided(
        _("This lets White play %(move)s, forcing Black to block %(square)s."),
        _("This lets Black play %(move)s, forcing White to block %(square)s."),
    ),
    (Code.FORCING_SEQUENCE, None): Sided(
        _("This lets White make threat after threat with %(moves)s, each forcing a block."),
        _("This lets Black make threat after threat with %(moves)s, each forcing a block."),
    ),
    (Code.FORK, None): Sided(
        _(
            "This lets White make a fork with %(move)s: next, either %(square)s or %(second)s "
            "makes a double threat, and one move cannot stop both."
        ),
        _(
            "This lets Black make a fork with %(move)s: next, either %(square)s or %(second)s "
            "makes a double threat, and one move cannot stop both."
        ),
    ),
    (Code.DOUBLE_THREAT, None): Sided(
        _(
            "This lets White make a double threat with %(move)s: %(square)s and %(second)s "
            "both win, and Black can block only one."
        ),
        _(
            "This lets Black make a double threat with %(move)s: %(square)s and %(second)s "
            "both win, and White can block only one."
        ),
    ),
    (Code.STACKED_THREATS, None): Sided(
        _(
            "This lets White make stacked threats with %(move)s: Black must block %(square)s, "
            "and that lets White land on %(second)s and win."
        ),
        _(
            "This lets Black make stacked threats with %(move)s: White must block %(square)s, "
            "and that lets Black land on %(second)s and win."
        ),
    ),
    (Code.NEXT_DIRECTION, None): Sided(
        # Translators: directions is such as “up” or “up or left”.
        _(
            "This lets White make a threat with %(move)s that cannot be blocked: Black cannot "
            "reach %(square)s, but White can once gravity turns %(directions)s."
        ),
        _(
            "This lets Black make a threat with %(move)s that cannot be blocked: White cannot "
            "reach %(square)s, but Black can once gravity turns %(directions)s."
        ),
    ),
}

_THEN: dict[Key, Sentence] = {
    (Code.THREAT, Shape.ROW): Sided(
        # Translators: count is a number of pieces, in words.
        _("Then White plays %(move)s, making %(count)s in row %(row)s, with %(square)s open."),
        _("Then Black plays %(move)s, making %(count)s in row %(row)s, with %(square)s open."),
    ),
    (Code.THREAT, Shape.COLUMN): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "Then White plays %(move)s, making %(count)s in column %(column)s, with "
            "%(square)s open."
        ),
        _(
            "Then Black plays %(move)s, making %(count)s in column %(column)s, with "
            "%(square)s open."
        ),
    ),
    (Code.THREAT, Shape.DIAGONAL): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "Then White plays %(move)s, making %(count)s on the diagonal %(run)s, with "
            "%(square)s open."
        ),
        _(
            "Then Black plays %(move)s, making %(count)s on the diagonal %(run)s, with "
            "%(square)s open."
        ),
    ),
    (Code.FORCING_SEQUENCE, Shape.SINGLE): Sided(
        _("Then White plays %(move)s, forcing Black to block %(square)s."),
        _("Then Black plays %(move)s, forcing White to block %(square)s."),
    ),
    (Code.FORCING_SEQUENCE, None): Sided(
        _("Then White makes threat after threat with %(moves)s, each forcing a block."),
        _("Then Black makes threat after threat with %(moves)s, each forcing a block."),
    ),
    (Code.FORK, None): Sided(
        _(
            "Then White makes a fork with %(move)s: next, either %(square)s or %(second)s "
            "makes a double threat, and one move cannot stop both."
        ),
        _(
            "Then Black makes a fork with %(move)s: next, either %(square)s or %(second)s "
            "makes a double threat, and one move cannot stop both."
        ),
    ),
    (Code.DOUBLE_THREAT, None): Sided(
        _(
            "Then White makes a double threat with %(move)s: %(square)s and %(second)s both "
            "win, and Black can block only one."
        ),
        _(
            "Then Black makes a double threat with %(move)s: %(square)s and %(second)s both "
            "win, and White can block only one."
        ),
    ),
    (Code.STACKED_THREATS, None): Sided(
        _(
            "Then White makes stacked threats with %(move)s: Black must block %(square)s, and "
            "that lets White land on %(second)s and win."
        ),
        _(
            "Then Black makes stacked threats with %(move)s: White must block %(square)s, and "
            "that lets Black land on %(second)s and win."
        ),
    ),
    (Code.NEXT_DIRECTION, None): Sided(
        # Translators: directions is such as “up” or “up or left”.
        _(
            "Then White makes a threat with %(move)s that cannot be blocked: Black cannot "
            "reach %(square)s, but White can once gravity turns %(directions)s."
        ),
        _(
            "Then Black makes a threat with %(move)s that cannot be blocked: White cannot "
            "reach %(square)s, but Black can once gravity turns %(directions)s."
        ),
    ),
}

_LATER: dict[Key, Sentence] = {
    (Code.THREAT, Shape.ROW): Sided(
        # Translators: count is a number of pieces, in words.
        _("Later, with best play, White makes %(count)s in row %(row)s, with %(square)s open."),
        _("Later, with best play, Black makes %(count)s in row %(row)s, with %(square)s open."),
    ),
    (Code.THREAT, Shape.COLUMN): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "Later, with best play, White makes %(count)s in column %(column)s, with "
            "%(square)s open."
        ),
        _(
            "Later, with best play, Black makes %(count)s in column %(column)s, with "
            "%(square)s open."
        ),
    ),
    (Code.THREAT, Shape.DIAGONAL): Sided(
        # Translators: count is a number of pieces, in words.
        _(
            "Later, with best play, White makes %(count)s on the diagonal %(run)s, with "
            "%(square)s open."
        ),
        _(
            "Later, with best play, Black makes %(count)s on the diagonal %(run)s, with "
            "%(square)s open."
        ),
    ),
    (Code.FORK, None): Sided(
        _(
            "Later, with best play, White makes a fork with %(move)s: next, either %(square)s "
            "or %(second)s makes a double threat, and one move cannot stop both."
        ),
        _(
            "Later, with best play, Black makes a fork with %(move)s: next, either %(square)s "
            "or %(second)s makes a double threat, and one move cannot stop both."
        ),
    ),
    (Code.DOUBLE_THREAT, None): Sided(
        _(
            "Later, with best play, White makes a double threat with %(move)s: %(square)s and "
            "%(second)s both win, and Black can block only one."
        ),
        _(
            "Later, with best play, Black makes a double threat with %(move)s: %(square)s and "
            "%(second)s both win, and White can block only one."
        ),
    ),
    (Code.STACKED_THREATS, None): Sided(
        _(
            "Later, with best play, White makes stacked threats with %(move)s: Black must "
            "block %(square)s, and that lets White land on %(second)s and win."
        ),
        _(
            "Later, with best play, Black makes stacked threats with %(move)s: White must "
            "block %(square)s, and that lets Black land on %(second)s and win."
        ),
    ),
    (Code.NEXT_DIRECTION, None): Sided(
        # Translators: directions is such as “up” or “up or left”.
        _(
            "Later, with best play, White makes a threat with %(move)s that cannot be "
            "blocked: Black cannot reach %(square)s, but White can once gravity turns "
            "%(directions)s."
        ),
        _(
            "Later, with best play, Black makes a threat with %(move)s that cannot be "
            "blocked: White cannot reach %(square)s, but Black can once gravity turns "
            "%(directions)s."
        ),
    ),
}

DEEDS = {Voice.OWN: _OWN, Voice.LETS: _LETS, Voice.THEN: _THEN, Voice.LATER: _LATER}
