from engine.rules.formats import FOUR_IN_A_ROW
from games.values.terms import Terms
from rooms.news import notices
from rooms.seats.seating import seat_two


def test_a_turn_is_told_before_a_newer_board_where_the_opponent_starts(owner, guest):
    terms = Terms(FOUR_IN_A_ROW)
    their_turn = seat_two(white=owner, black=guest, terms=terms)
    newer = seat_two(white=guest, black=owner, terms=terms)
    told = [notice["url"] for notice in notices.for_player(owner, at="/")["notices"]]
    assert told == [their_turn.get_absolute_url(), newer.get_absolute_url()]
