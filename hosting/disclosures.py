from collections.abc import Iterator

from django.utils.translation import gettext, ngettext

from common.disclosures import AfterErasure, Disclosure, register
from hosting.backups import automatic, folder, retention


@register
def what_backups_keep() -> Iterator[Disclosure]:
    if automatic.is_on() or folder.latest():
        days = retention.longest_days()
        text = ngettext(
            "Erased data stays in the site’s backups for at most %(days)d day. The newest backup "
            "is kept longer only while no later one has been made.",
            "Erased data stays in the site’s backups for at most %(days)d days. The newest backup "
            "is kept longer only while no later one has been made.",
            days,
        )
        yield AfterErasure(text % {"days": days})
    else:
        yield AfterErasure(gettext("The site makes no backups by itself."))
    yield AfterErasure(
        gettext("Any copy that the site’s owner makes or downloads lasts until they delete it.")
    )
