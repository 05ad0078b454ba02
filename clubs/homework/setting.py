"""Setting homework, and putting it away."""

from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from clubs.models import Club, Homework
from common.refusals import NotFound, Refusal

MOST_AT_ONCE = 20

_CORRECTABLE = timedelta(hours=1)


def find(club: Club, number: int) -> Homework:
    if homework := club.homework.filter(pk=number).first():
        return homework
    raise NotFound(gettext("The club has no such homework. It may have been deleted."))


@transaction.atomic
def set_homework(
    *, club: Club, kind: str, note: str = "", due_on: date | None = None, **task: Any
) -> Homework:
    """The same task twice within the hour is taken for a correction, as after Back."""
    _lock(club)
    just_set = club.homework.current().filter(kind=kind, set_at__gt=timezone.now() - _CORRECTABLE)
    if (homework := just_set.filter(**task).first()) is None:
        _require_room(club)
        homework = Homework(club=club, kind=kind, **task)
    homework.note, homework.due_on = note, due_on
    homework.save()
    return homework


def put_away(*, homework: Homework) -> None:
    Homework.objects.filter(pk=homework.pk).update(is_put_away=True)


@transaction.atomic
def bring_back(*, homework: Homework) -> None:
    _lock(homework.club)
    if homework.is_put_away:
        _require_room(homework.club)
        Homework.objects.filter(pk=homework.pk).update(is_put_away=False)


def delete(*, homework: Homework) -> None:
    if not homework.is_put_away:
        raise Refusal(gettext("Put this homework away before you delete it."))
    homework.delete()


def _lock(club: Club) -> None:
    Club.objects.select_for_update().filter(pk=club.pk).first()


def _require_room(club: Club) -> None:
    if club.homework.current().count() >= MOST_AT_ONCE:
        words = ngettext(
            "A club has at most %(most)d piece of homework. Put one away first.",
            "A club has at most %(most)d pieces of homework. Put one away first.",
            MOST_AT_ONCE,
        )
        raise Refusal(words % {"most": MOST_AT_ONCE})
