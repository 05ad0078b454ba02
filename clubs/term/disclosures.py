from collections.abc import Iterator

from django.utils.translation import gettext

from clubs.models import Leaver, Term
from common.disclosures import About, Disclosure, Kept


def what_is_kept() -> Iterator[Disclosure]:
    yield Kept(
        About.MEMBER | About.ACCOUNT,
        gettext(
            "In a club, your attendance and points in its events, and whether you are here now. "
            "Its coaches and members can see them."
        ),
        gettext(
            "Until you leave the club. The tables of terms that have ended then keep your points "
            "without your name, until the club is removed."
        ),
        [Term, Leaver],
    )
