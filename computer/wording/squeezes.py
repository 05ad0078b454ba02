"""Wins in which the defender runs out of safe moves, and has to support the winning square."""

from django.utils.translation import gettext_lazy as _

from computer.wording.sentence import Sentence, Sided
from engine.coaching.reasons.codes import Code, Reason
from engine.rules.gravity import Gravity

# An odd threat is always White's, and an even one Black's. The flag: the other lanes are to fill.
_BY_PARITY: dict[tuple[Code, Gravity, bool], Sentence] = {
    (Code.ODD_THREAT, Gravity.DOWN, False): _(
        "%(square)s is on an odd row, so Black runs out of safe moves first, and ends up "
        "playing %(second)s beneath it."
    ),
    (Code.ODD_THREAT, Gravity.DOWN, True): _(
        "%(square)s is on an odd row, so once the other columns fill, Black must play "
        "%(second)s beneath it."
    ),
    (Code.ODD_THREAT, Gravity.UP, False): _(
        "%(square)s is on an odd row, counting from the top, so Black runs out of safe "
        "moves first, and ends up playing %(second)s, which supports %(square)s."
    ),
    (Code.ODD_THREAT, Gravity.UP, True): _(
        "%(square)s is on an odd row, counting from the top, so once the other columns "
        "fill, Black must play %(second)s, which supports %(square)s."
    ),
    (Code.ODD_THREAT, Gravity.LEFT, False): _(
        "%(square)s is in an odd column, counting from the left, so Black runs out of "
        "safe moves first, and ends up playing %(second)s, which supports %(square)s."
    ),
    (Code.ODD_THREAT, Gravity.LEFT, True): _(
        "%(square)s is in an odd column, counting from the left, so once the other rows "
        "fill, Black must play %(second)s, which supports %(square)s."
    ),
    (Code.ODD_THREAT, Gravity.RIGHT, False): _(
        "%(square)s is in an odd column, counting from the right, so Black runs out of "
        "safe moves first, and ends up playing %(second)s, which supports %(square)s."
    ),
    (Code.ODD_THREAT, Gravity.RIGHT, True): _(
        "%(square)s is in an odd column, counting from the right, so once the other rows "
        "fill, Black must play %(second)s, which supports %(square)s."
    ),
    (Code.EVEN_THREAT, Gravity.DOWN, False): _(
        "%(square)s is on an even row, so White runs out of safe moves first, and ends up "
        "playing %(second)s beneath it."
    ),
    (Code.EVEN_THREAT, Gravity.DOWN, True): _(
        "%(square)s is on an even row, so once the other columns fill, White must play "
        "%(second)s beneath it."
    ),
    (Code.EVEN_THREAT, Gravity.UP, False): _(
        "%(square)s is on an even row, counting from the top, so White runs out of safe "
        "moves first, and ends up playing %(second)s, which supports %(square)s."
    ),
    (Code.EVEN_THREAT, Gravity.UP, True): _(
        "%(square)s is on an even row, counting from the top, so once the other columns "
        "fill, White must play %(second)s, which supports %(square)s."
    ),
    (Code.EVEN_THREAT, Gravity.LEFT, False): _(
        "%(square)s is in an even column, counting from the left, so White runs out of "
        "safe moves first, and ends up playing %(second)s, which supports %(square)s."
    ),
    (Code.EVEN_THREAT, Gravity.LEFT, True): _(
        "%(square)s is in an even column, counting from the left, so once the other rows "
        "fill, White must play %(second)s, which supports %(square)s."
    ),
    (Code.EVEN_THREAT, Gravity.RIGHT, False): _(
        "%(square)s is in an even column, counting from the right, so White runs out of "
        "safe moves first, and ends up playing %(second)s, which supports %(square)s."
    ),
    (Code.EVEN_THREAT, Gravity.RIGHT, True): _(
        "%(square)s is in an even column, counting from the right, so once the other rows "
        "fill, White must play %(second)s, which supports %(square)s."
    ),
}

# Gravity to the right reads as gravity to the left does.
_WHEN_LANES_FILL: dict[Gravity, Sentence] = {
    Gravity.DOWN: Sided(
        _(
            "Nobody may pass, so once the other columns fill, Black must play %(second)s "
            "beneath it."
        ),
        _(
            "Nobody may pass, so once the other columns fill, White must play %(second)s "
            "beneath it."
        ),
    ),
    Gravity.UP: Sided(
        _(
            "Nobody may pass, so once the other columns fill, Black must play %(second)s, "
            "which supports %(square)s."
        ),
        _(
            "Nobody may pass, so once the other columns fill, White must play %(second)s, "
            "which supports %(square)s."
        ),
    ),
    Gravity.LEFT: Sided(
        _(
            "Nobody may pass, so once the other rows fill, Black must play %(second)s, which "
            "supports %(square)s."
        ),
        _(
            "Nobody may pass, so once the other rows fill, White must play %(second)s, which "
            "supports %(square)s."
        ),
    ),
}

# By whether gravity is down.
_OUT_OF_MOVES: dict[bool, Sentence] = {
    True: Sided(
        _(
            "Nobody may pass, so Black runs out of safe moves first, and ends up playing "
            "%(second)s beneath it."
        ),
        _(
            "Nobody may pass, so White runs out of safe moves first, and ends up playing "
            "%(second)s beneath it."
        ),
    ),
    False: Sided(
        _(
            "Nobody may pass, so Black runs out of safe moves first, and ends up playing "
            "%(second)s, which supports %(square)s."
        ),
        _(
            "Nobody may pass, so White runs out of safe moves first, and ends up playing "
            "%(second)s, which supports %(square)s."
        ),
    ),
}


def sentence_for(reason: Reason, gravity: Gravity) -> Sentence:
    lanes_fill = reason.counts == (0,)
    if reason.code is not Code.ZUGZWANG:
        return _BY_PARITY[reason.code, gravity, lanes_fill]
    if lanes_fill:
        return _WHEN_LANES_FILL[Gravity.LEFT if gravity is Gravity.RIGHT else gravity]
    return _OUT_OF_MOVES[gravity is Gravity.DOWN]
