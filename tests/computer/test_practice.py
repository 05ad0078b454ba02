from datetime import timedelta

import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from computer.learning import schedule, training
from computer.models import Learner
from engine.learning import session
from engine.opponent.sparring import Tally
from engine.patterns.training.trainer import blank_model
from engine.rules.formats import Format
from games.models import Ending
from games.play import rounds
from tests.support.people import WHITE_WINS, play, start_round

pytestmark = pytest.mark.django_db

FORMAT = Format.parse("6x6-5-clockwise-3")
PRACTISE, JSON = f"/games/{FORMAT}/practise/", {"Accept": "application/json"}


def panel(client):
    return client.get(PRACTISE, headers=JSON).json()["html"]


@pytest.mark.parametrize(
    ("points", "words"), [(1, "version 1 beat the one before"), (0, "with no clear gain")]
)
def test_practice_says_when_it_ends_and_what_came_of_it(client, monkeypatch, points, words):
    def attempt(start, *details):
        assert "seconds are left" in panel(client)
        return session.Attempt(
            blank_model(start.format, np.random.default_rng(0)), Tally([points] * 20), 0
        )

    monkeypatch.setattr(session, "attempt", attempt)
    client.post(PRACTISE, headers=JSON)
    schedule.train_next()
    first_news = panel(client).split("data-news")[1]
    assert "Its last practice ended at" in first_news
    assert words in first_news
    assert "practice ended" not in client.get("/games/6x6-5-clockwise/").text


def test_practice_that_was_killed_says_so(client, monkeypatch):
    monkeypatch.setattr(training, "train", lambda *details: None)
    client.post(PRACTISE, headers=JSON)
    schedule.train_next()
    Learner.objects.update(leased_until=timezone.now() - timedelta(seconds=1))
    assert "was cut short" in panel(client)


def test_it_learns_from_a_round_that_was_finished_as_a_draw(guest):
    dead = rounds.finish_as_draw(
        round=play(start_round(guest, "3x3-3-off"), "b2 a3 a1 c3 b3 b1 c2 a2")
    )
    learner = Learner.objects.create(format="3x3-3-off")
    training.take_lease(learner, 0.01)
    assert (dead.ending, training.train(learner, 0.01).attempt.rounds_used) == (Ending.DEAD, 1)


def test_the_schedule_reads_only_the_newest_rounds(guest, settings):
    settings.LEARNING_CPU_MINUTES_A_DAY = 0
    play(start_round(guest), WHITE_WINS)
    with CaptureQueriesContext(connection) as queries:
        schedule.train_next()
    [of_rounds] = [query["sql"] for query in queries if "games_round" in query["sql"]]
    assert "LIMIT" in of_rounds
    assert Learner.objects.get().format == "7x6-4-down"
