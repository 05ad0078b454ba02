import re

import pytest
from playwright.sync_api import expect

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
    button(page, "Next").click()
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
    page.get_by_label("Moves, or an exported round").fill(download.value.path().read_text().upper())
    button(page, "Load").click()
    reach(page, 4)
    button(page, "Play on against the computer").click()
    expect(part(page, "status")).to_have_text("Your turn")
    square(page, "c1").click()
    reach(page, 6)


def test_a_study_answers_wrong_and_right_moves(page):
    page.goto("/studies/support/")
    square(page, "a1").click()
    expect(part(page, "feedback")).to_contain_text("A missed block")
    reach(page, 10)
    page.keyboard.press("2")
    expect(part(page, "feedback")).to_contain_text("Yes.")
    assert_accessible(page)
    button(page, "Next step").click()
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
    tree, left = puzzle.solution, puzzle.length
    while tree:
        expect(part(page, "status")).to_contain_text(f"win in {left}")
        move, branch = list(tree.items())[-1]
        square(page, move).click()
        tree, left = branch.get("then"), left - 1
    expect(board(page)).to_have_attribute("data-result", puzzle.position.turn)
    expect(part(page, "daily-streak")).to_have_text("1")
    page.get_by_role("link", name="Next puzzle").click()
    expect(part(page, "streak")).to_have_text("1")
    button(page, "Show the move").click()
    expect(part(page, "streak")).to_have_text("0")


@pytest.mark.parametrize(
    "path", ["/analysis/", "/puzzles/daily/", "/studies/odd-and-even/", "/studies/sliding/"]
)
def test_the_board_fits_a_phone(new_page, path):
    page = new_page(PHONE)
    page.goto(path)
    expect(board(page)).to_be_visible()
    assert_board_fits(page)
