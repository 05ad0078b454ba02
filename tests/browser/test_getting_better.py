import re

import pytest
from playwright.sync_api import expect

from engine.coaching.solutions import length_of
from studies.puzzles.shipped import all_puzzles
from tests.support.pages import (
    PHONE,
    assert_accessible,
    assert_board_fits,
    board,
    button,
    part,
    pieces,
    play,
    reach,
    square,
    start,
)


def test_a_review_explains_shows_the_better_line_and_lets_me_retry(page):
    start(page)
    play(page, "d1 d1 e1 e1 c1 a1 f1")
    page.get_by_role("link", name="Review").click()
    expect(part(page, "mark")).to_have_text("2… e2: lost the game")
    expect(part(page, "certainty")).to_have_text("proved")
    expect(part(page, "reasons")).to_contain_text("double threat")
    expect(page.locator(".graph circle")).to_have_count(7)
    _, at_first, after_the_best_move, *_ = (
        page.locator(".graph .white").get_attribute("points").split()
    )
    assert at_first.split(",")[1] == after_the_best_move.split(",")[1]
    expect(square(page, "e2")).to_have_accessible_name(re.compile("the move played"))
    expect(square(page, "c1")).to_have_accessible_name(re.compile("the better move"))
    expect(square(page, "b1")).to_have_accessible_name(re.compile("White’s winning square"))
    assert part(page, "moves").bounding_box()["height"] > 200
    assert_accessible(page)

    button(page, "Show the punishment").click()
    reach(page, 5)
    expect(square(page, "c1")).to_have_attribute("data-piece", "white")
    button(page, "To the end").click()
    expect(board(page)).to_have_attribute("data-result", "white")
    button(page, "Back to the game").click()

    button(page, "Show the better line").click()
    expect(square(page, "e2")).not_to_have_attribute("data-piece", "black")
    button(page, "Next move").click()
    reach(page, 5)
    button(page, "Back to the game").click()

    button(page, "Retry my mistakes").click()
    expect(part(page, "retry-text")).to_contain_text("White played e1")
    square(page, "a1").click()
    expect(part(page, "retry-text")).to_contain_text("Not a1")
    reach(page, 2)
    square(page, "d1").click()
    expect(part(page, "retry-text")).to_contain_text("Yes: d3 is proved")
    button(page, "Next").dblclick()
    button(page, "Show me").click()
    expect(part(page, "retry-text")).to_contain_text("The better move is c1.")

    button(page, "Stop").click()
    button(page, "Previous move").click()
    expect(page).to_have_url(re.compile("#3$"))
    page.reload()
    expect(part(page, "mark")).to_contain_text("2. e1")


def test_a_phone_keeps_the_board_in_view_through_a_review(new_page):
    page = new_page(PHONE)
    start(page)
    play(page, "d1 d1 e1 e1 c1 a1 f1")
    page.get_by_role("link", name="Review").click()
    part(page, "retry").scroll_into_view_if_needed()
    assert_board_fits(page)
    part(page, "retry").click()
    expect(part(page, "retry-text")).to_be_in_viewport(ratio=1)
    assert_board_fits(page)


def test_a_review_of_a_large_random_game_marks_its_estimates(new_page):
    page = new_page(PHONE)
    start(page, "9x9-7-random")
    play(page, "e5 d4 f6")
    button(page, "Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    page.get_by_role("link", name="Review").click()
    expect(part(page, "certainty")).to_have_text("estimate")
    expect(page.locator(".graph .is-estimate")).to_have_count(3)


def test_the_analysis_board_values_varies_exports_imports_and_plays_on(page):
    page.goto("/analysis/?moves=4455")
    expect(part(page, "values")).to_contain_text("c1 wins in 2 proved")
    assert_accessible(page)
    page.keyboard.press("ArrowLeft")
    reach(page, 3)
    play(page, "c1")
    assert page.url.endswith("moves=d1-d1-e1-c1")
    button(page, "Main line").click()
    assert pieces(page)["e2"] == "black"

    with page.expect_download() as download:
        page.get_by_role("link", name="Text").click()
    page.goto("/analysis/?format=3x3-3-off")
    page.get_by_text("Import, or change the game").click()
    page.locator("[name=text]").fill(download.value.path().read_text().upper())
    button(page, "Load").click()
    reach(page, 4)
    button(page, "Play on against the computer").click()
    expect(part(page, "status")).to_have_text("Your turn")
    square(page, "c1").click()
    reach(page, 6)


def test_a_retry_takes_a_block_that_was_missed_in_a_lost_position(page):
    page.goto("/analysis/?moves=c1-c2-e1-e2-f1-d1-e3-d2-f2-b1")
    page.get_by_text("Play from here with other people").click()
    expect(page.get_by_role("link", name="Invite a friend")).to_have_attribute(
        "href", re.compile(r"/rooms/new/\?format=7x6-4-down&moves=c1-c2-.*-b1$")
    )
    page.get_by_role("link", name="Play on this device").click()
    button(page, "Start game").click()
    reach(page, 10)
    play(page, "a1 b2")
    page.get_by_role("link", name="Review").click()
    button(page, "Retry my mistakes").click()
    expect(part(page, "retry-count")).to_have_text("Mistake 1 of 1")
    square(page, "b2").click()
    expect(part(page, "retry-text")).to_contain_text("Yes: b2 holds out longer")


def test_variations_under_random_threes_survive_a_reload(page):
    page.goto("/analysis/?format=6x6-4-random-3&moves=a1-b1-c1-d4-e3&directions=down-left")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    reach(page, 2)
    play(page, "f1 f6 f5 f4")
    before = pieces(page), board(page).get_attribute("data-direction")
    page.reload()
    reach(page, 6)
    assert (pieces(page), board(page).get_attribute("data-direction")) == before
    button(page, "Main line").click()
    assert pieces(page)["a3"] == "white"


def test_a_study_answers_wrong_and_right_moves(page):
    page.goto("/studies/support/")
    square(page, "a1").click()
    expect(part(page, "feedback")).to_contain_text("A missed block")
    reach(page, 10)
    page.keyboard.press("2")
    expect(part(page, "feedback")).to_contain_text("Yes.")
    assert_accessible(page)
    button(page, "Next step").dblclick()
    page.wait_for_timeout(300)  # time for the second click to have shown the answer
    expect(part(page, "feedback")).to_be_hidden()
    button(page, "Show me").click()
    expect(page.get_by_role("link", name="Next study: Double threats")).to_be_visible()


def test_the_tic_tac_toe_study_counts_rows_from_the_top(page):
    page.goto("/studies/forks/")
    expect(page.get_by_role("gridcell").first).to_have_accessible_name("a1, white")
    expect(page.get_by_text("rows are counted from the top")).to_be_visible()


def test_a_puzzle_is_solved_and_remembered(page):
    page.goto("/puzzles/")
    page.get_by_role("link", name="Solve it").click()
    puzzle = all_puzzles()[page.url.split("/")[-2]]
    assert_accessible(page)
    tree, ply = puzzle.solution, puzzle.position.ply
    while tree:
        expect(part(page, "status")).to_contain_text(f"win in {length_of(tree)}")
        move, branch = list(tree.items())[-1]
        square(page, move).click()
        ply += 2
        if "ways" in branch:
            reach(page, ply)
            branch = branch["ways"][board(page).get_attribute("data-direction")]
        tree = branch.get("then")
    expect(board(page)).to_have_attribute("data-result", puzzle.position.turn)
    expect(part(page, "daily-streak")).to_have_text("1")
    page.get_by_role("link", name="Next puzzle").click()
    expect(board(page)).to_be_visible()
    expect(part(page, "streak")).to_have_text("1")
    button(page, "Show the move").click()
    expect(part(page, "streak")).to_have_text("0")


@pytest.mark.parametrize(
    "path",
    [
        "/analysis/",
        "/puzzles/daily/",
        "/studies/odd-and-even/",
        "/studies/sliding/",
        "/studies/first-and-last/",
        "/studies/whichever-way/",
        "/studies/the-middle-move/",
    ],
)
def test_the_board_fits_a_phone(new_page, path):
    page = new_page(PHONE)
    page.goto(path)
    expect(board(page)).to_be_visible()
    assert_board_fits(page)
