from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, await_drawing, board, button, part, unfold

# The bar goes when the test ends, which may be between two looks at the page.
NOTE_PROGRESS = """() => {
  window.showedProgress = false;
  new MutationObserver(() => {
    showedProgress ||= !!document.querySelector("progress")?.checkVisibility();
  }).observe(document.body, { childList: true, subtree: true });
}"""


def test_an_inventor_tests_a_design_and_a_friend_keeps_it_and_watches(page, new_page):
    page.goto("/more-games/?width=4&height=3&target=4&gravity=off")
    page.get_by_label("Target").fill("3")
    page.wait_for_url(lambda address: "target=3" in address)
    page.evaluate(NOTE_PROGRESS)
    button(page, "Test this game").click()
    expect(page.locator("[data-fairness]")).to_have_attribute("data-white", "100")
    expect(page.locator("[data-verdict]")).to_contain_text("A lopsided game")
    assert page.evaluate("showedProgress")
    page.get_by_label("Name").fill("Sprint")
    button(page, "Play this game").click()

    friend = new_page(PHONE)
    friend.goto(page.get_by_label("Share this game").input_value())
    expect(friend.get_by_role("heading", level=1)).to_have_text("Sprint")
    expect(friend.locator("[data-fairness]")).to_have_attribute("data-white", "100")
    # The fold is open already if the nearby designs are still being tested.
    expect(unfold(friend.locator("[data-fairness]"))).to_be_visible()
    friend.get_by_text("What the computer has learned").click()
    assert_accessible(friend)
    friend.get_by_label("Keep its name, or change it").fill("Dash")
    button(friend, "Keep").click()
    expect(friend.get_by_role("heading", level=1)).to_have_text("Dash")

    unfold(friend.get_by_text("Watch the computer play itself")).click()
    expect(board(friend)).to_have_attribute("data-result", "white")
    button(friend, "To the start").click()
    expect(part(friend, "pause")).to_have_text("Play on")


def test_after_a_network_blip_it_tests_the_design_in_the_form(page):
    page.goto("/more-games/?width=3&height=3&target=3&gravity=down&name=Blip")
    expect(part(page, "rules")).to_contain_text("3 wide")
    page.route("**/describe/*", lambda route: route.abort())
    page.get_by_label("Width").fill("4")
    expect(part(page, "toast")).to_contain_text("cannot be reached")
    expect(part(page, "laboratory")).to_be_hidden()
    page.unroute("**/describe/*")
    page.route("**/test/*", lambda route: route.abort())  # so that no worker plays it
    with page.expect_request(lambda request: request.method == "POST") as asked:
        button(page, "Test this game").click()
    assert asked.value.url.endswith("/games/4x3-3-down/test/?name=Blip")


def test_a_late_description_does_not_reset_a_test_that_has_started(page):
    page.goto("/more-games/?width=3&height=3&target=3&gravity=down")
    expect(part(page, "rules")).to_contain_text("3 wide")
    held = []
    page.route("**/describe/*", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/describe/*"):
        page.get_by_label("Width").fill("4")
    with page.expect_response(lambda answer: answer.request.method == "POST"):
        button(page, "Test this game").click()
    rule = part(page, "rules").locator("li").first.element_handle()
    with page.expect_event("requestfinished", lambda request: "/describe/" in request.url):
        held[0].continue_()
    await_drawing(page)
    assert rule.evaluate("item => item.isConnected")
