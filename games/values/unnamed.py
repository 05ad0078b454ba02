"""What players on one device, or in an imported game, are called if nobody names them.

Like `common.stand_ins`, these are stored and sent as fixed codes and worded only where shown.
"""

from django.utils.translation import pgettext

COLOURS = ("White", "Black")
NUMBERED = ("Player 1", "Player 2")  # for those who swap colours


def worded(name: str) -> str:
    words = (
        pgettext("side", "White"),
        pgettext("side", "Black"),
        pgettext("in place of a name", "Player 1"),
        pgettext("in place of a name", "Player 2"),
    )
    return dict(zip((*COLOURS, *NUMBERED), words, strict=True)).get(name, name)
