"""Events for tests that use the database directly."""

from accounts.models import Player
from engine.rules.formats import FOUR_IN_A_ROW
from events.models import Event
from events.report import Report
from events.running import entries, lifecycle
from games.play import rounds
from games.values.terms import Terms
from rooms.models import Room


def make_event(organiser, names="", system="swiss", terms=None, **options):
    """With a guest entered for each of the names."""
    options = {"name": "Club night", "minutes": 30, "heats": 3} | options
    terms = terms or Terms(FOUR_IN_A_ROW)
    event = lifecycle.create(organiser=organiser, terms=terms, system=system, **options)
    for name in names.split():
        enter(event, name)
    return event


def started_event(organiser, *arguments, **options):
    event = make_event(organiser, *arguments, **options)
    lifecycle.start(code=event.code, by=organiser)
    return fresh(event)


def enter(event, name):
    return entries.join(code=event.code, player=Player.objects.create(), name=name)


def fresh(event):
    return Event.objects.get(pk=event.pk)


def round_of(pairing):
    return Room.objects.get(pk=pairing.room_id).round


def win(pairing, side="white"):
    """The other side of the round in play resigns."""
    round = round_of(pairing)
    rounds.resign(round=round, side=round.turn.other if round.turn == side else round.turn)


def points(event):
    return {row.entrant.name: row.standing.points for row in Report(fresh(event)).rows}
