from collections.abc import Iterator

from django.conf import settings
from django.utils.translation import gettext as _

from common.disclosures import About, BrowserStorage, Disclosure, Kept, duration, register
from rooms.models import Block, Challenge, Presence, Room, TurnMail


@register
def what_is_kept() -> Iterator[Disclosure]:
    yield Kept(
        About.PLAYER,
        _("The rooms in which you had a seat, with the name that you had there."),
        _("Until your data is erased. The room then stays, without your name."),
        [Room],
    )
    yield Kept(
        About.PLAYER,
        _("When you were last connected to a room."),
        _("About %(time)s after you leave it.") % {"time": duration(settings.SECONDS["idle_room"])},
        [Presence],
    )
    yield Kept(
        About.PLAYER,
        _("Challenges from you and to you."),
        _("Until they lapse, which is after %(time)s at most.")
        % {"time": duration(settings.SECONDS["challenge"])},
        [Challenge],
    )
    yield Kept(
        About.PLAYER,
        _("The players whom you have blocked."),
        _("Until you unblock them, or your data is erased."),
        [Block],
    )
    yield Kept(
        About.ACCOUNT,
        _("Which of your turns you have been mailed about."),
        _("Until the room closes."),
        [TurnMail],
    )
    yield BrowserStorage(
        "put-off:…", _("Remembers a piece of news that you put off."), _("Until you close the tab.")
    )
