"""The coach, the studies and the puzzles keep facts, and word them for each reader."""

import html
import json
import re
from itertools import product

import pytest
from django.core.cache import cache
from django.utils.html import strip_tags

from computer import adviser, hints
from computer.lessons import lesson
from computer.wording import sentences
from engine.coaching.reasons.codes import Code, Reason
from engine.coaching.reasons.telling import Note, Point, Told, Voice, tell
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Direction
from engine.rules.notation import read_position
from engine.rules.position import Side
from engine.rules.transcript import fingerprint
from studies import course, reviews, tasks
from studies.models import Review
from tests.support.languages import disguised, pseudo
from tests.support.people import client_of, play, start_round

RUNS = [("a1", "b1", "c1", "d1"), ("a1", "a2", "a3", "a4"), ("a1", "b2", "c3", "d4")]
BLOWS = [Code.DOUBLE_THREAT, Code.STACKED_THREATS, Code.NEXT_DIRECTION]
NEED_MOVES = [Code.FORCING_SEQUENCE, Code.FORK, Code.BUILD_UP]


def every_remark(side):
    yield from (Note(point, side, ("a1", "b1")) for point in Point)
    for run, is_chance, counts in product(RUNS, (False, True), [(0,), (3, 0), (3, 1)]):
        facts = {"run": run, "is_chance": is_chance, "counts": counts}
        facts |= {"squares": ("e2", "e1"), "directions": (Direction.UP, Direction.LEFT)}
        yield from (Told(Reason(code, side, **facts)) for code in Code if code not in NEED_MOVES)
        for code, voice, before, moves in product(
            [*BLOWS, *NEED_MOVES, Code.THREAT],
            (Voice.OWN, Voice.LETS, Voice.THEN),
            [*NEED_MOVES, Code.THREAT],
            [("f1",), ("f1", "g1")],
        ):
            plan = [Reason(each, side, moves=moves, **facts) for each in (before, code)]
            yield from tell(plan, voice)


@pytest.mark.parametrize("gravity", ["down", "up", "left", "right"])
def test_every_remark_has_a_translatable_sentence_for_each_side(gravity):
    format = Format.parse(f"7x6-4-{gravity}")
    remarks = {remark for side in Side for remark in every_remark(side)}
    with pseudo():
        said = sentences(remarks, format)
    assert all(each.startswith("⟦") and each.endswith("⟧") and "%" not in each for each in said)
    assert not any("White" in each or "Black" in each for each in said)


@pytest.mark.django_db
def test_one_cached_hint_is_worded_for_each_reader():
    position = read_position(FOUR_IN_A_ROW, "44553")
    with pseudo():
        kept = json.dumps(adviser.advice(position), ensure_ascii=False)
        theirs = hints.worded(json.loads(kept))
    ours = hints.worded(json.loads(kept))
    assert not any(words in kept for words in ("⟦", "Every move", "loses in"))
    assert set(ours) == {"square", "value", "reasons", "every_move_loses", "why"}
    assert ours["reasons"][0] == "Every move loses against best play."
    assert theirs["reasons"][0] == disguised("Every move loses against best play.")
    assert (ours["value"]["text"], theirs["value"]["text"][0]) == ("loses in 1", "⟦")


@pytest.mark.django_db
def test_a_hint_that_an_earlier_release_cached_in_english_is_not_recalled():
    position = read_position(FOUR_IN_A_ROW, "4")
    cache.set(f"hint:{fingerprint(position)}", {"square": "d2", "reasons": ["Old."]})
    assert hints.recall(position) is None


@pytest.mark.django_db
def test_a_stored_review_is_read_in_the_readers_language_even_if_it_holds_english(guest):
    round = play(start_round(guest), "d1 d1 e1 e1 c1 a1 f1")
    while tasks.judge_next_moves(round.pk):
        pass
    review = Review.objects.get()
    assert "text" not in review.moves[3]["played"]
    review.moves[3]["played"]["text"] = "loses in 2"  # as released reviews have it
    with pseudo():
        report = reviews.report(review, round)
    move = report["moves"][3]
    said = [report["summary"], move["played"]["text"], *move["reasons"], *move["better_words"]]
    assert all(words.startswith("⟦") for words in said)


def test_the_command_answers_in_english():
    with pseudo():
        found = lesson(read_position(FOUR_IN_A_ROW, "4455316"))
    assert found["reason"].endswith("c1 would have won.")


def test_a_study_is_translated_when_it_is_read():
    study = course.find("the-centre")
    step, english = study.steps[0], study.title
    with pseudo():
        assert (study.title, study.topic_key) == (disguised(english), "Four in a Row")
        assert study.judge(step, "c1").text == disguised(step.wrong["c1"])
    assert study.title == english


@pytest.mark.django_db
def test_no_english_is_left_on_the_pages(guest):
    round = play(start_round(guest), "d1 d1 e1 e1 c1 a1 f1")
    paths = ["/studies/", "/studies/support/", "/puzzles/", "/puzzles/daily/", "/progress/"]
    with pseudo():
        pages = [client_of(guest).get(path, follow=True).text for path in paths]
        pages.append(client_of(guest).get(f"/review/{round.pk}/").text)
    for page in pages:
        main = re.search(r"(?s)<main.*</main>", page)[0]
        words = strip_tags(re.sub(r"(?s)<script.*?</script>", "", main))
        while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", "", words)) != words:
            words = shorter
        assert set(re.findall(r"[A-Za-z]{3,}", html.unescape(words))) <= {"JSON"}
