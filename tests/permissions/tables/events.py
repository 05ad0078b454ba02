from events.models import Event
from events.running import tickets
from tests.support.events import make_event, started_event


def event(owner):
    return Event.objects.exclude(started_at=None).first() or started_event(owner, "A B")


def ticket(owner):
    entrants = event(owner).entrants
    tickets.issue(code=event(owner).code, by=owner, entrant_id=entrants.first().pk)
    return entrants.first().ticket


ROUTES = """
GET  /events/                                   ++++++
GET  /events/new/                               ++++++
POST /events/new/                               ---+++
GET  /events/new/?again={event}                 ++++--
GET  /e/{event}/                                ++++++
GET  /e/{event}/qr.svg                          ++++++
GET  /e/{ticket}/qr.svg                         ++++++
GET  /e/{event}/screen/                         ++++++
GET  /e/{event}/results/                        ++++++
GET  /e/{event}/standings.csv                   ++++++
GET  /e/{ticket}/place/                         ++++++
GET  /e/{event}/place/                          ------
POST /e/{event}/sit-out/                        ------
GET  /e/{open_event}/edit/                      ---+--
POST /e/{open_event}/edit/                      ---+--
POST /e/{event}/start/                          ---+--
POST /e/{event}/pause/                          ---+--
POST /e/{event}/resume/                         ---+--
POST /e/{event}/end/                            ---+--
GET  /e/{event}/boards/{pairing}/               ---+--
GET  /e/{event}/players/{entrant}/              ---+--
POST /e/{event}/players/{entrant}/              ---+--
POST /e/{event}/players/{entrant}/admit/        ---+--
POST /e/{event}/players/{entrant}/remove/       ---+--
POST /e/{event}/players/{entrant}/ticket/       ---+--
GET  /admin/events/event/{event}/change/        LL---+
"""
PLACES = {
    "event": lambda owner: event(owner).code,
    "open_event": lambda owner: make_event(owner).code,
    "entrant": lambda owner: event(owner).entrants.first().pk,
    "pairing": lambda owner: event(owner).pairings.first().pk,
    "ticket": ticket,
}
