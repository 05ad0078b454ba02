"""Each step of a study lists what its prose claims. Here the engine checks every claim."""

import re
from collections import Counter

import pytest

from engine import exact
from engine.coaching.analysis import Analyst
from engine.lines.layout import layout_of
from engine.rules.gravity import Direction
from engine.rules.notation import read_position
from engine.rules.position import Side
from engine.rules.threats import directions_ahead, winning_moves, winning_squares
from games.formats.catalog import PRESETS
from studies.course import all_studies
from tests.studies.guests import sign_in_and_keep
from tests.support.people import client_of

STEPS = [
    pytest.param(study, step, id=f"{study.slug}-{number}")
    for study in all_studies().values()
    for number, step in enumerate(study.steps, 1)
]
FOREVER = float("inf")


def after(step, moves):
    return read_position(step.format, f"{step.moves} {moves}", step.directions)


def keeping(position, goal):
    return {move for move in position.landings() if exact.achieves(position, move, goal, FOREVER)}


def safe_moves(step, position):
    played = " ".join(position.moves[step.position.ply :])
    return {
        move for move in position.landings() if not winning_moves(after(step, f"{played} {move}"))
    }


def lines_of(format):
    layout = layout_of(format)
    return [
        [layout.squares[start + step * index] for index in range(format.target)]
        for start, step, _ in layout.lines
    ]


def holds(step, position, claim):
    answers, others = set(step.answers), set(position.landings()) - set(step.answers)
    match claim.split():
        case ["threats", side, *squares]:
            return set(winning_squares(position, Side(side))) == set(squares)
        case ["piece", side, *squares]:
            return all(position.pieces[square] == side for square in squares)
        case ["reachable", *squares]:
            return set(squares) <= set(position.landings())
        case ["unreachable", *squares]:
            return not set(squares) & set(position.landings())
        case ["winning", square]:
            return square in winning_moves(position)
        case ["lands", pick, square]:
            return position.landing(pick) == square
        case ["direction", way]:
            return position.direction == way
        case ["next-directions", *ways]:
            return set(directions_ahead(position, 1)) == set(ways)
        case ["left-in-spell", moves]:
            return position.left_in_spell == int(moves)
        case ["next-opener", side]:
            return position.next_opener == side
        case ["holds-under", square, *ways]:
            return all(position.is_supported(square, Direction(way)) for way in ways)
        case ["forced", square]:
            return [square] in (position.landings(), list(safe_moves(step, position))) or (
                not safe_moves(step, position)
                and square in winning_squares(position, position.turn.other)
            )
        case ["zugzwang"]:
            threats = set(winning_squares(position, position.turn.other)) & set(position.landings())
            return not threats and not safe_moves(step, position)
        case ["only-safe"]:
            return safe_moves(step, position) == answers
        case ["only-win"]:
            return keeping(position, 1) == answers
        case ["only-hold"]:
            return keeping(position, 0) == answers
        case ["draws", *squares]:
            return keeping(position, 0) - keeping(position, 1) == set(squares)
        case ["wins-in", moves]:
            solution = exact.solve(position)
            return (solution.outcome, solution.plies) == ("win", 2 * int(moves) - 1)
        case ["quickest"]:
            return keeping(position, exact.score(position)) == answers
        case ["others-lose-in", moves]:
            return set(map(str, Analyst(5).values(position, list(others)).values())) == {
                f"loses in {moves}"
            }
        case ["busiest", count, *squares]:
            through = Counter(square for line in lines_of(step.format) for square in line)
            return {s: n for s, n in through.items() if n >= int(count)} == dict.fromkeys(
                squares, int(count)
            )
        case ["every-slanting-line-crosses", square]:
            columns = [{each[0] for each in line} for line in lines_of(step.format)]
            return all(square[0] in each for each in columns if len(each) > 1)
    raise AssertionError(f"Unknown claim: {claim}")


def test_there_are_at_least_ten_and_each_says_how_it_counts():
    assert len(all_studies()) >= 10
    for study in all_studies().values():
        assert (
            "from the top" if study.topic == "Tic-tac-toe" else "from the base"
        ) in study.reference


def test_each_preset_that_turns_every_third_move_has_a_study():
    threes = {game.format for game in PRESETS if game.format.spell == 3}
    assert len(threes) == 3
    assert threes <= {study.format for study in all_studies().values()}


@pytest.mark.parametrize(("study", "step"), STEPS)
def test_every_claim_holds(study, step):
    assert {"only-safe", "only-win", "only-hold", "quickest"} & set(step.claims)
    for claim in step.claims:
        moves, _, statement = claim.removeprefix("after ").rpartition(": ")
        assert holds(step, after(step, moves), statement), claim


@pytest.mark.parametrize(("study", "step"), STEPS)
def test_the_prose_names_no_square_that_a_claim_does_not(study, step):
    prose = " ".join([step.text, step.task, step.success, step.otherwise, *step.wrong.values()])
    checked = re.findall(r"\b[a-t]\d+\b", " ".join([*step.claims, *step.answers]))
    assert set(re.findall(r"\b[a-t]\d+\b", prose)) <= set(map(study.label, checked))


@pytest.mark.parametrize(("study", "step"), STEPS)
def test_every_move_is_answered(study, step):
    verdicts = {move: study.judge(step, move) for move in step.position.landings()}
    assert {move for move, verdict in verdicts.items() if verdict.is_right} == set(step.answers)
    assert all(verdict.text for verdict in verdicts.values())
    assert not step.then or verdicts[step.answers[0]].position.result == step.position.turn


@pytest.mark.parametrize(("study", "step"), STEPS)
def test_only_an_answer_that_was_found_is_praised(study, step):
    found, shown = study.judge(step, step.answers[0]), study.show(step)
    assert found.text.startswith("Yes. ")
    assert shown.text.startswith(f"The move is {study.label(step.answers[0])}. ")
    assert not re.search(r"\b(Yes|Right|Good|Well done)\b", shown.text)
    assert shown.position == found.position


@pytest.mark.django_db
def test_a_taken_square_is_named_as_its_study_counts(client):
    def refusal(path):
        return client.get(path, headers={"Accept": "application/json"}).json()["error"]

    assert refusal("/studies/forks/1/?square=a3").endswith("Square a1 is taken.")  # the top left
    assert refusal("/studies/sliding/1/?square=a1").endswith("Square a1 is taken.")


def test_a_finished_study_is_marked_once_and_carried_to_an_account(client, owner):
    assert "Finished" not in client.get("/studies/").text
    client_of(owner).post("/studies/forks/finish/")
    for slug in ("forks", "forks", "support"):
        client.post(f"/studies/{slug}/finish/")
    assert client.post("/studies/nothing/finish/").status_code == 404
    sign_in_and_keep(client)
    assert client.get("/studies/").text.count(">Finished<") == 2
    assert client.get("/studies/support/").context["is_finished"]
    assert not client.get("/studies/sliding/").context["is_finished"]
