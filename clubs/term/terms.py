"""A club's terms: finding one, changing how it is counted, and starting the next."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from clubs.models import Club, Term
from clubs.term import events
from common.refusals import NotFound, Refusal, Stale
from events.models import Event


def current(club: Club) -> Term:
    """The first is not stored until something about it changes."""
    return club.terms.last() or Term(club=club, number=1)


def find(club: Club, number: int | None) -> Term:
    """With no number, the current one."""
    latest = current(club)
    term = latest if number in (None, latest.number) else club.terms.filter(number=number).first()
    if term is None:
        raise NotFound(gettext("This club has no such term."))
    return term


def events_of(term: Term) -> QuerySet[Event]:
    """Those that have started, the earliest first."""
    held = term.events.all() if term.ended_at else events.of(term.club).filter(ended_terms=None)
    return held.exclude(started_at=None).order_by("started_at", "created_at", "code")


@transaction.atomic
def edit(*, club: Club, number: int, name: str, best: int | None) -> Term:
    term = _locked(club, number)
    term.name, term.best = name, best
    term.save()
    return term


@transaction.atomic
def start_next(*, club: Club, number: int) -> Term:
    """`number` is the term to end, so that asking twice starts one."""
    term = _locked(club, number)
    if term.ended_at:
        return current(club)
    held = list(events_of(term))
    if not held:
        raise Refusal(gettext("This term has had no event yet, so it can still be the new one."))
    if running := next((event for event in held if not event.is_over), None):
        words = gettext("“%(name)s” has not finished. End it before you start a new term.")
        raise Stale(words % {"name": running.title})
    term.ended_at = timezone.now()
    term.save()
    term.events.set(held)
    return club.terms.create(number=term.number + 1, best=term.best)


def _locked(club: Club, number: int) -> Term:
    Club.objects.select_for_update(no_key=True).get(pk=club.pk)
    return find(club, number)
