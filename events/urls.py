from django.urls import URLPattern, URLResolver, include, path

from events.models import Entrant
from events.running import lifecycle
from events.views import organising, pages

State = Entrant.State

_entrant = [
    path("", organising.entrant, name="event_entrant"),
    path("admit/", organising.impose_state, {"state": State.PLAYING}, name="event_admit"),
    path("sit-out/", organising.impose_state, {"state": State.SITTING_OUT}, name="event_rest"),
    path("remove/", organising.impose_state, {"state": State.REMOVED}, name="event_remove"),
    path("ticket/", organising.issue_ticket, name="event_issue_ticket"),
]
_event: list[URLPattern | URLResolver] = [
    path("", pages.event, name="event"),
    path("qr.svg", pages.qr_code, name="event_qr"),
    path("screen/", pages.screen, name="event_screen"),
    path("results/", pages.results, name="event_results"),
    path("standings.csv", pages.spreadsheet, {"sheet": "standings"}, name="event_standings_csv"),
    path("boards.csv", pages.spreadsheet, {"sheet": "boards"}, name="event_boards_csv"),
    path("sit-out/", pages.choose_state, {"state": State.SITTING_OUT}, name="event_sit_out"),
    path("return/", pages.choose_state, {"state": State.PLAYING}, name="event_return"),
    path("withdraw/", pages.choose_state, {"state": State.WITHDRAWN}, name="event_withdraw"),
    path("edit/", organising.edit, name="event_edit"),
    path("start/", organising.steer, {"step": lifecycle.start}, name="event_start"),
    path("pause/", organising.steer, {"step": lifecycle.pause}, name="event_pause"),
    path("resume/", organising.steer, {"step": lifecycle.resume}, name="event_resume"),
    path("end/", organising.steer, {"step": lifecycle.end}, name="event_end"),
    path("boards/<int:pairing_id>/", organising.pairing, name="event_pairing"),
    path("players/<int:entrant_id>/", include(_entrant)),
]

urlpatterns = [
    path("events/", organising.index, name="events"),
    path("events/new/", organising.new, name="new_event"),
    path("e/<str:typed>/place/", pages.ticket, name="event_ticket"),  # with a ticket for a code
    path("e/<str:typed>/", include(_event)),
]
