from collections.abc import Iterator

from django.utils.translation import gettext

from clubs.models import Card, Coach, Member
from common.disclosures import About, Disclosure, Kept, register


@register
def what_the_roster_keeps() -> Iterator[Disclosure]:
    yield Kept(
        About.MEMBER,
        gettext(
            "Your club, your name as its coach listed it, when you joined and when you last came. "
            "Only your club sees your name and your games."
        ),
        gettext("Until a coach removes you or deletes the club."),
        [Member],
    )
    yield Kept(
        About.MEMBER,
        gettext("A hash of your card’s code, and when the card was made. The code is not kept."),
        gettext("Until the card is replaced, or you turn it into an account."),
        [Card],
    )
    yield Kept(
        About.ACCOUNT,
        gettext(
            "The clubs that you coach or have joined, and when you last opened their pages. "
            "A coach sees what you did in the club, and not your other games."
        ),
        gettext("Until you leave the club, or it is deleted."),
        [Coach, Member],
    )
