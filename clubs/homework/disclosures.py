from collections.abc import Iterator

from django.utils.translation import gettext

from clubs.models import ClubRound, Tick
from common.disclosures import About, Disclosure, Kept


def what_is_kept() -> Iterator[Disclosure]:
    until_leaving = gettext("Until you leave the club, or the club is removed.")
    yield Kept(
        About.MEMBER | About.ACCOUNT,
        gettext("In a club, what you did of its homework, and when. Its coaches see this."),
        until_leaving,
        [Tick],
    )
    yield Kept(
        About.MEMBER | About.ACCOUNT,
        gettext(
            "In a club, which rounds you played there. Its coaches see the level, accuracy and "
            "mistakes in those rounds. With a card that is every round; with an account it is "
            "only the club’s challenges, events and homework."
        ),
        until_leaving,
        [ClubRound],
    )
