"""A club's events, played through the services."""

from engine.rules.position import Result
from events.running import entries, lifecycle, results
from tests.support.events import fresh, make_event


def club_event(club, *members, **options):
    """With these members entered. It has not started."""
    options = {"system": "swiss", "heats": 1} | options
    event = make_event(club.coaches.first().player, circle=club.code, **options)
    for member in members:
        entries.join(code=event.code, player=member.player, name="")
    return event


def started(club, *members, **options):
    event = club_event(club, *members, **options)
    lifecycle.start(code=event.code, by=event.organiser)
    return fresh(event)


def award(event, winner):
    """The coach gives this member's latest board to them."""
    place = entries.place_of(event, winner.player)
    board = event.pairings.of(place).last()
    result = Result.WHITE if board.white == place else Result.BLACK
    results.set_result(code=event.code, by=event.organiser, pairing_id=board.pk, result=result)


def played(club, winner, loser, **options):
    """A finished event of one board."""
    event = started(club, winner, loser, **options)
    award(event, winner)
    lifecycle.end(code=event.code, by=event.organiser)
    return fresh(event)
