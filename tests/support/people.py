"""Players, rounds and rooms for tests that use the database directly."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import player_of
from common import uptime
from common.models import Pulse
from common.refusals import Refusal
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.notation import split_moves
from games.play import local, rounds
from games.play.signals import contest_decided
from games.values.terms import Terms
from rooms.models import Room
from rooms.seats import seating

PASSWORD = "a long enough password"
WHITE_WINS = "a1 b1 a1 b1 a1 b1 a1"


@pytest.fixture
def owner(db):
    return player_of(User.objects.create_user("owner@example.org", PASSWORD, name="Owner"))


@pytest.fixture
def guest(db):
    return Player.objects.create()


@pytest.fixture
def outsider(db):
    return Player.objects.create()


@pytest.fixture
def room(owner, guest):
    """With both players seated. The host is White."""
    code = seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW)).code
    seating.join(code=code, player=guest, name="Friend")
    return Room.objects.get(pk=code)


@pytest.fixture
def staff_client(db):
    return client_of(player_of(User.objects.create_superuser("admin@example.org", PASSWORD)))


def client_of(player):
    client = Client()
    if player.user:
        client.force_login(player.user)
    else:
        session = client.session
        session["guest"] = player.pk
        session.save()
    return client


def start_round(player, format="7x6-4-down", opponent="device", strength="tactical", side="white"):
    terms = Terms(Format.parse(format))
    return local.start(player=player, terms=terms, opponent=opponent, strength=strength, side=side)


def play(round, moves):
    """Store moves for whichever side is to move."""
    round = rounds.find(round.pk)
    for move in split_moves(moves, round.position.format):
        square = f"{'abcdefg'[int(move) - 1]}1" if move.isdigit() else move
        round = rounds.move(round=round, side=round.turn, version=round.version, square=square)
    return round


def at_once(*jobs):
    """Run each job on its own thread and connection. A refusal is returned as its result."""
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


class Passage:
    """Django's clock, standing still until a test lets time pass."""

    def __init__(self, traveller):
        self._traveller = traveller

    def of(self, seconds):
        """While the site is down."""
        self._traveller.shift(seconds)

    def serving(self, seconds):
        """While the site is up."""
        self.of(seconds)
        Pulse.objects.update(at=timezone.now())
        uptime.note_serving()


@pytest.fixture
def passage(db):
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as traveller:
        uptime.note_serving()
        yield Passage(traveller)


@pytest.fixture
def decisions():
    """Each contest that is announced, as its last round's id and its result."""
    heard = []

    def hear(round, result, **kwargs):
        assert connection.in_atomic_block
        heard.append((round.pk, result))

    contest_decided.connect(hear)
    yield heard
    contest_decided.disconnect(hear)
