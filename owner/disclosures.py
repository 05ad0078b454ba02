from collections.abc import Iterator

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.utils.translation import gettext as _

from common.disclosures import About, BrowserStorage, Disclosure, Kept, duration, register
from owner import log
from owner.models import Invitation, Report, RetiredName
from owner.models.site import INVITATION_LIFE


@register
def what_is_kept() -> Iterator[Disclosure]:
    yield Kept(
        About.PLAYER,
        _(
            "Reports by you or about you. Only the site’s staff see them, and they can see the "
            "rest of your data too. An export holds only the reports that you made."
        ),
        # Translators: How long reports are kept. "time" is such as "30 days".
        _("%(time)s after they are dealt with, or until the reported player’s data is erased.")
        % {"time": duration(settings.SECONDS["closed_report"])},
        [Report],
    )
    yield Kept(
        About.PLAYER,
        _("A suspension with its reason, and a log of what the staff have done about you."),
        _("A suspension until it is lifted. The log for %(time)s, without your name once erased.")
        % {"time": duration(log.KEPT_FOR.total_seconds())},
        [LogEntry],
    )
    yield Kept(
        About.PLAYER,
        _("A name that the staff took away, with nothing that says whose it was."),
        _("Until the staff allow it again."),
        [RetiredName],
    )
    yield Kept(
        About.ACCOUNT,
        _("Your email address, if you were invited to sign up."),
        _("Until you sign up, or for %(time)s. The staff’s log has it for %(longer)s.")
        % {
            "time": duration(INVITATION_LIFE.total_seconds()),
            "longer": duration(log.KEPT_FOR.total_seconds()),
        },
        [Invitation],
    )
    for key in ("theme", "django.admin.…"):
        purpose = _("Only for the staff: how they have set out the admin’s pages.")
        yield BrowserStorage(key, purpose, _("Until someone else plays here."))
