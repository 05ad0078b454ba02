from datetime import timedelta

import pytest
from django.utils import timezone

from engine.coaching import solutions
from studies.models import DailySolve, PuzzleAttempt
from studies.puzzles import shipped, solving
from studies.puzzles.shelves import Shelf
from tests.studies.guests import sign_in_and_keep
from tests.support.people import client_of

pytestmark = pytest.mark.django_db

PLAIN = Shelf(gravity="down").puzzles
RANDOM = sorted(Shelf(format="5x5-4-random").puzzles, key=lambda puzzle: -puzzle.length)


def main_line(puzzle):
    ending = next(solutions.ends(puzzle.position, puzzle.solution))
    return ending.landed[puzzle.position.ply :: 2]


def wrong_move(puzzle):
    return next(move for move in puzzle.position.landings() if move not in puzzle.solution)


def submit(client, puzzle, moves, **extra):
    data, accept = {"moves": " ".join(moves), **extra}, {"Accept": "application/json"}
    return client.post(f"/puzzles/{puzzle.id}/attempt/", data, headers=accept).json()


def served(client, query=""):
    return shipped.find(client.get(f"/puzzles/next/{query}").url.split("/")[2])


def test_any_equally_fast_win_is_accepted(client):
    puzzle = next(each for each in PLAIN if len(next(iter(each.solution.values()))["then"]) > 1)
    ((key, branch),) = puzzle.solution.items()
    assert all(submit(client, puzzle, [key, move])["is_right"] for move in branch["then"])


def test_streaks_are_kept_broken_and_carried_to_an_account(client, owner):
    for puzzle in PLAIN[:2]:
        solved = submit(client, puzzle, main_line(puzzle))
    assert (solved["streak"], solved["position"]["result"]) == (2, puzzle.position.turn)
    assert submit(client, PLAIN[2], [wrong_move(PLAIN[2])])["streak"] == 0
    assert submit(client, PLAIN[2], main_line(PLAIN[2]))["streak"] == 0
    sign_in_and_keep(client)
    kept = solving.of(owner)
    assert (len(kept.solved), kept.best_streak) == (3, 2)


def test_the_daily_streak_counts_days_in_a_row(guest):
    today = timezone.now().date()
    for ago in (1, 2, 4):
        DailySolve.objects.create(player=guest, day=today - timedelta(days=ago))
    assert solving.of(guest).daily_streak == 2
    solving.note_solved(player=guest, puzzle=shipped.daily(today))
    assert solving.of(guest).daily_streak == 3
    assert shipped.daily(today) != shipped.daily(today + timedelta(days=1))


def test_the_daily_puzzle_is_called_solved_exactly_when_its_page_shows_it_solved(guest):
    client, daily = client_of(guest), shipped.daily(timezone.now().date())

    def looks_solved():
        ending = client.get("/puzzles/daily/", follow=True).context["start"]["solved"]
        assert bool(ending) == ("Solved: see it" in client.get("/puzzles/").text)
        return bool(ending) and ending["result"] == daily.position.turn

    assert not looks_solved()
    earlier = PuzzleAttempt.objects.create(player=guest, puzzle=daily.id, is_solved=True)
    assert not looks_solved()  # it was solved on some other day
    earlier.delete()
    DailySolve.objects.create(player=guest, day=timezone.now().date())
    assert not looks_solved()  # an upgrade changed the day's puzzle
    solving.note_solved(player=guest, puzzle=daily)
    assert looks_solved()


def test_a_puzzle_that_was_shown_is_solved_only_when_played_again_unaided(guest):
    client, puzzle = client_of(guest), PLAIN[0]
    assert submit(client, puzzle, [], reveal="yes")["answer"] == main_line(puzzle)[0]
    assert submit(client, puzzle, main_line(puzzle), shown="yes")["moves_left"] == 0
    assert not solving.of(guest).solved
    assert submit(client, puzzle, main_line(puzzle))["streak"] == 0
    assert solving.of(guest).solved == {puzzle.id}


def test_a_wrong_last_move_does_not_give_the_answer_away(client):
    puzzle = Shelf(gravity="down", grade="easy").puzzles[0]
    last = puzzle.attempt(main_line(puzzle)[:-1])
    wrong = next(move for move in last.position.landings() if move not in last.right_moves)
    told = submit(client, puzzle, [*main_line(puzzle)[:-1], wrong])
    assert (told["text"], told["reasons"]) == ("That does not complete a line.", [])


@pytest.mark.parametrize("side", ["white", "black"])
def test_a_random_puzzle_can_be_won_along_every_run_of_directions(client, side):
    puzzle = next(each for each in RANDOM if each.position.turn == side)

    def play_on(position, tree, picks):
        told = submit(client, puzzle, picks, directions=" ".join(position.directions))
        assert told["position"]["landed"] == list(position.landed)
        assert told["position"]["directions"] == list(position.directions)
        assert told["moves_left"] == solutions.length_of(tree)
        assert told["position"]["result"] == (None if tree else side)
        for move in list(tree)[:1]:
            for way in solutions.continuations(position, move, tree):
                play_on(*way, [*picks, move])

    play_on(puzzle.position, puzzle.solution, [])
    assert submit(client, puzzle, [wrong_move(puzzle)])["text"] == "That is not sure to win."
    assert "cannot have" in submit(client, puzzle, puzzle.solution, directions="north")["error"]


def test_a_direction_that_has_not_been_shown_is_drawn():
    puzzle = RANDOM[0]
    drawn = {puzzle.attempt([*puzzle.solution]).position.direction for _ in range(200)}
    assert drawn == set(next(iter(puzzle.solution.values()))["ways"])


def test_puzzles_get_harder_after_first_try_solves_and_easier_after_slips(guest):
    client = client_of(guest)
    assert served(client).grade == "easy"
    for _ in range(12):
        solving.note_solved(player=guest, puzzle=served(client))
    assert served(client).grade == "expert"
    for _ in range(30):
        solving.note_slip(player=guest, puzzle=served(client))
    assert served(client).grade in ("easy", "medium")
    assert len(solving.of(guest).tried) == 42


def test_skipping_keeps_to_the_shelf_and_does_not_repeat(client):
    seen = [served(client, "?theme=Double-Threat")]
    for _ in range(10):
        seen.append(served(client, f"?theme=double-threat&after={seen[-1].id}"))
    assert len({puzzle.id for puzzle in seen}) == 11
    assert all("double-threat" in puzzle.themes for puzzle in seen)
    assert client.get("/puzzles/next/?theme=nothing").status_code == 404


def test_a_finished_shelf_says_so(guest):
    shelf = Shelf(gravity="off", grade="easy")
    PuzzleAttempt.objects.bulk_create(
        PuzzleAttempt(player=guest, puzzle=puzzle.id, is_solved=True) for puzzle in shelf.puzzles
    )
    page = client_of(guest).get(shelf.get_absolute_url(), follow=True).text
    assert f"You have solved all {len(shelf.puzzles)} of those puzzles." in page


def test_a_game_has_its_own_shelf(client):
    assert "/puzzles/next/?format=15x15-5-off" in client.get("/puzzles/").text
    assert served(client, "?format=10x10-5-random-3").format == "10x10-5-random-3"


def test_a_large_board_claims_only_that_another_move_is_too_slow(client):
    puzzle = served(client, "?format=15x15-5-off")
    assert submit(client, puzzle, [wrong_move(puzzle)])["text"] == "That does not win in time."


@pytest.mark.parametrize("left", [1, 2, 3])
def test_a_puzzle_in_random_threes_is_played_through_from_any_place_in_a_spell(client, left):
    theirs = Shelf(format="10x10-5-random-3").puzzles
    puzzle = next(each for each in theirs if each.position.left_in_spell == left)
    played, seen = [], puzzle.position.directions
    while move := submit(client, puzzle, played, directions=" ".join(seen), reveal="yes")["answer"]:
        played.append(move)
        position = submit(client, puzzle, played, directions=" ".join(seen))["position"]
        seen = position["directions"]
    assert position["result"] == puzzle.position.turn
