from collections.abc import Iterator

from django.utils.translation import gettext as _

from common.disclosures import About, BrowserStorage, Disclosure, Kept, register, until_erased
from games.models import Preferences, Round, SavedGame


@register
def what_is_kept() -> Iterator[Disclosure]:
    yield Kept(
        About.PLAYER,
        _(
            "Your rounds: the players’ names, the moves and their times, hints and the result. "
            "Whoever has a round’s link can see it, except that a member’s stay within the club."
        ),
        _("Until your data is erased. A shared round then stays, without your name."),
        [Round],
    )
    yield Kept(
        About.PLAYER,
        _("The games that you import, with the players’ names in them and which side was yours."),
        _("Until you delete them, or your data is erased."),
    )
    yield Kept(
        About.PLAYER,
        _("Your preferences, and the games that you have named."),
        until_erased(),
        [Preferences, SavedGame],
    )
    yield BrowserStorage(
        "preferences",
        _("Keeps your preferences the same in every tab."),
        _("Until someone else plays here."),
    )
    yield BrowserStorage(
        "/…",
        _("Holds a changed setting, under its form’s address, until the site has saved it."),
        _("Until you close the tab."),
    )
