from studies.models import Performance
from tests.support.people import WHITE_WINS, client_of, play


def test_my_games_shows_each_player_their_own_accuracy(room, owner, guest):
    round = play(room.round, WHITE_WINS)
    assert "still to be reviewed" in client_of(owner).get("/my-games/").text
    for side, accuracy in (("white", 80), ("black", 0)):
        Performance.objects.create(round=round, side=side, accuracy=accuracy)
    assert "Your accuracy: 80%" in client_of(owner).get("/my-games/").text
    assert "Your accuracy: 0%" in client_of(guest).get("/my-games/").text
