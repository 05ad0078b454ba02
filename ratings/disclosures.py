from collections.abc import Iterator

from django.conf import settings
from django.utils.translation import gettext as _

from common.disclosures import About, Disclosure, Kept, register, until_erased
from ratings.models import HiddenProfile, Rating, RatingChange


@register
def what_is_kept() -> Iterator[Disclosure]:
    what = _("Your ratings and their history. This site shows no profiles and no leaderboard.")
    if settings.HAS_PUBLIC_PAGES:
        what = _(
            "Your ratings and their history. Once you play a rated game, your name, ratings and "
            "rated rounds are public on your profile and the leaderboard, unless you hide it."
        )
    yield Kept(About.ACCOUNT, what, until_erased(), [Rating, RatingChange, HiddenProfile])
