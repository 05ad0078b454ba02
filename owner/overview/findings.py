"""Whether the site is well. An app above this one adds what it knows to `CHECKS`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from django.urls import reverse
from django.utils.translation import gettext, ngettext

from accounts.models import User
from owner.models import Report

ANY_STAFF = ""
SUPERUSERS = "superuser"  # a permission that nobody can be given


class State(StrEnum):
    WELL = "well"
    ATTENTION = "attention"
    TROUBLE = "trouble"  # if it lasts, the owner is told by mail


@dataclass(frozen=True)
class Action:
    label: str
    url: str
    is_post: bool = False


@dataclass(frozen=True)
class Finding:
    code: str
    title: str
    state: State
    lines: Sequence[str]
    permission: str = SUPERUSERS
    actions: Sequence[Action] = ()

    def is_for(self, user: User) -> bool:
        return self.permission == ANY_STAFF or user.has_perm(self.permission)


def _reports() -> Iterator[Finding]:
    title, permission = gettext("Reports"), "owner.view_report"
    if count := Report.objects.open().count():
        text = ngettext("%(count)d report is open.", "%(count)d reports are open.", count)
        queue = Action(gettext("Open the queue"), reverse("admin:owner_report_changelist"))
        yield Finding(
            "reports", title, State.ATTENTION, [text % {"count": count}], permission, [queue]
        )
    else:
        yield Finding("reports", title, State.WELL, [gettext("No report is open.")], permission)


CHECKS: list[Callable[[], Iterable[Finding]]] = [_reports]


def current() -> list[Finding]:
    return [finding for check in CHECKS for finding in check()]
