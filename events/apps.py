from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class EventsConfig(AppConfig):
    name = "events"
    verbose_name = gettext_lazy("Events")

    def ready(self) -> None:
        from accounts.holdings import HOLDINGS
        from accounts.signals import renamed
        from common.deadlines import SWEEPS
        from common.uptime import clock_set_back, outage_ended
        from events import holdings, listeners, lookup
        from events.running import entries, results, sweeping
        from games.admin.records import ROOM_FINDERS
        from games.play.signals import contest_decided
        from rooms import codes
        from rooms.news.notices import SEATERS
        from rooms.table.rulings import RULERS

        HOLDINGS.append(holdings.EventHoldings())
        SWEEPS.append(sweeping.move_events_on)
        SEATERS.append(entries.awaits_a_board)
        RULERS.append(results.ruling_on)
        ROOM_FINDERS.append(lookup.rooms_matching)
        codes.FINDERS.append(lookup.path_for)
        renamed.connect(holdings.show_the_new_name)
        contest_decided.connect(listeners.record_result)
        clock_set_back.connect(listeners.follow_clock_back)
        outage_ended.connect(listeners.give_arenas_their_time_back)
