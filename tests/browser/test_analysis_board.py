from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, part, pieces, play, reach, square

# Safari's rule, which Chromium lacks.
STRICT_HISTORY = """
const replace = history.replaceState.bind(history);
let calls = 0;
history.replaceState = (...all) => {
  if (++calls > 100) throw new DOMException("Too many calls", "SecurityError");
  replace(...all);
};
"""


def lines(page):
    return part(page, "lines").get_by_role("button")


def test_the_game_and_its_variations_survive_reload_back_and_sharing(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/analysis/?format=6x6-4-random&moves=c3-d4-a1-b1&directions=down-up-left")
    button(page, "To the start").click()
    page.reload()
    reach(page, 0)
    button(page, "Next move").click()
    play(page, "f1 a6 f6 e6 c4 b3")
    on_the_board, names = pieces(page), lines(page).all_inner_texts()
    assert [name[:8] for name in names] == ["Main lin", "1… f1 a6"]

    page.get_by_role("banner").get_by_role("link", name="Plumbline").click()
    page.wait_for_url("/")
    page.go_back()
    button(page, "Copy link").click()
    expect(part(page, "toast")).to_have_text("Link copied.")
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    for reader in (page, friend):
        expect(lines(reader)).to_have_text(names)
        assert pieces(reader) == on_the_board

    button(page, "Copy moves").click()
    expect(part(page, "toast")).to_have_text("Moves copied.")
    friend.goto("/analysis/")
    friend.get_by_text("Import, or change the game").click()
    friend.locator("[name=text]").fill(page.evaluate("navigator.clipboard.readText()"))
    button(friend, "Load").click()
    reach(friend, 7)
    assert pieces(friend) == on_the_board


def test_lines_can_be_promoted_and_deleted_and_quick_steps_spare_the_history(page):
    page.add_init_script(STRICT_HISTORY)
    page.goto("/analysis/?lines=d1-d1-e1-e1_0.1.c1-c1_1.2.a1&line=1&moves=d1-c1")
    button(page, "Make main line").click()
    expect(lines(page)).to_have_text(["Main line", "1… d2 e1 e2", "2. a1"])
    button(page, "Delete this move").click()
    button(page, "Delete").click()
    expect(part(page, "no-lines")).to_be_visible()
    page.evaluate("""() => {
      const press = (key) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
      for (let turn = 0; turn < 60; turn++) ["Home", "End"].forEach(press);
      press("ArrowLeft");
    }""")
    page.wait_for_url("**lines=d1-d1-e1-e1&moves=d1-d1-e1")


def test_the_best_move_stands_out_in_words_and_a_finished_game_is_not_played_on(page):
    page.goto("/analysis/?moves=121212")
    expect(part(page, "values-note")).to_have_text("a4 wins in 1 for White.")
    expect(page.locator(".note.best")).to_have_count(1)
    expect(square(page, "a4").locator(".best")).to_have_attribute("data-text", "Win\nin 1")
    expect(square(page, "g1").locator(".note")).to_have_attribute("data-text", "Lose\nin 1")
    assert_accessible(page)
    play(page, "a4")
    expect(button(page, "Play on against the computer")).to_be_disabled()
    expect(part(page, "play-on-note")).to_be_visible()


def test_a_position_is_set_up_by_touch_and_keys_and_its_order_is_called_a_guess(new_page):
    page = new_page(PHONE, has_touch=True)
    page.goto("/analysis/?moves=4#import")
    page.get_by_role("link", name="Or tap the pieces onto a board").click()
    square(page, "c3").tap()
    button(page, "Analyse this position").tap()
    expect(part(page, "problem")).to_contain_text("The piece on c3 is floating")
    expect(square(page, "c3").locator(".mark")).to_be_visible()
    assert_accessible(page)

    square(page, "c3").focus()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert pieces(page) == {"d1": "white", "c1": "black"}
    button(page, "Analyse this position").tap()
    button(page, "White started").tap()
    expect(part(page, "guessed")).to_be_visible()
    expect(button(page, "Review this game")).to_have_attribute("aria-disabled", "true")
    play(page, "e1")
    page.wait_for_url("**moves=d1-c1-e1&guessed=2")
    expect(button(page, "Review this game")).to_have_attribute("aria-disabled", "false")
