from playwright.sync_api import expect

from engine.coaching import solutions
from studies.puzzles.shelves import Shelf
from tests.support.pages import PHONE, assert_accessible, board, button, part, reach, square


def test_a_lost_round_counts_by_itself_on_the_progress_page(new_page):
    page = new_page(PHONE)
    page.goto("/analysis/?format=5x4-4-down&moves=a1-c1-a1-c1-b1-c1")
    button(page, "Play on against the computer").click()
    expect(part(page, "status")).to_have_text("Your turn")
    square(page, "e1").click()
    expect(board(page)).to_have_attribute("data-result", "black")

    page.goto("/progress/")
    expect(page.get_by_role("heading", name="Missing a block")).to_be_visible()
    expect(part(page, "catch-up")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    assert_accessible(page)

    page.get_by_role("link", name="Start").click()
    expect(part(page, "status")).to_have_text("White to play and stop the threat")
    square(page, "c1").click()
    expect(part(page, "feedback")).to_have_text("That stops it. It comes back tomorrow.")
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.get_by_text("None is due today")).to_be_visible()


def test_a_random_puzzle_is_praised_only_when_played_unaided_and_then_stays_solved(page):
    puzzle = max(Shelf(gravity="random").puzzles, key=lambda puzzle: puzzle.length)

    def play_through(*, shows_the_first):
        position, tree = puzzle.position, puzzle.solution
        if shows_the_first:
            button(page, "Show the move").click()
            expect(part(page, "feedback")).to_have_text(f"Play {next(iter(tree))}.")
        while tree:
            expect(part(page, "status")).to_contain_text(f"win in {solutions.length_of(tree)}")
            move = next(iter(tree))
            square(page, move).click()
            ways = solutions.continuations(position, move, tree)
            reach(page, ways[0][0].ply)
            drawn = board(page).get_attribute("data-direction") or None
            position, tree = next(way for way in ways if way[0].direction == drawn)
            if shows_the_first and position.ply == puzzle.position.ply + 2:
                expect(part(page, "feedback")).to_have_text("Keep going.")

    page.goto(puzzle.get_absolute_url())
    play_through(shows_the_first=True)
    expect(part(page, "status")).to_have_text("That is the solution")
    button(page, "Play it again").click()
    play_through(shows_the_first=False)
    expect(part(page, "status")).to_have_text("Solved!")
    page.reload()
    expect(board(page)).to_have_attribute("data-result", puzzle.position.turn)


def test_a_study_that_was_shown_is_finished_without_praise(page):
    page.goto("/studies/forks/")
    page.get_by_role("gridcell", name="a1, white").click()
    expect(part(page, "toast")).to_contain_text("Square a1 is taken")
    button(page, "Show me").click()
    expect(part(page, "feedback")).to_contain_text("The move is a2.")
    button(page, "Next step").click()
    expect(part(page, "finished")).to_be_hidden()
    button(page, "Show me").click()
    expect(part(page, "finished")).to_be_visible()
