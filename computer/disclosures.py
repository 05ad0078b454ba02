from collections.abc import Iterator

from django.utils.translation import gettext as _

from common.disclosures import About, AfterErasure, Disclosure, Kept, register, until_erased
from computer.models import Defeat, LevelResult


@register
def what_is_kept() -> Iterator[Disclosure]:
    yield Kept(
        About.PLAYER,
        _("Your level against the computer, and the lines in which you beat it."),
        until_erased(),
        [LevelResult, Defeat],
    )
    yield AfterErasure(
        _("The computer keeps what it has learned from finished rounds, which names nobody.")
    )
