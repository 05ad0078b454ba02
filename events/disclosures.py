from collections.abc import Iterator

from django.utils.translation import gettext as _

from common.disclosures import About, BrowserStorage, Disclosure, Kept, register
from events.models import Entrant, Event, Pairing


@register
def what_is_kept() -> Iterator[Disclosure]:
    yield Kept(
        About.PLAYER,
        _(
            "The events that you ran or joined, with your name, attendance and results. Whoever "
            "has an event’s code can see them, except that a club’s stay within the club."
        ),
        _("Until your data is erased. The results then stay, without your name."),
        [Event, Entrant, Pairing],
    )
    yield BrowserStorage(
        "ushered",
        _("Remembers the board that an event last took you to."),
        _("Until you close the tab."),
    )
