"""An event's news, podium, projector and printed results."""

from playwright.sync_api import expect

from tests.harness.visitor import Visitor
from tests.support.pages import PHONE, assert_accessible, button, part, resize

COVERED = """() => [...document.querySelectorAll("a[href], button")].filter((control) => {
  if (!control.checkVisibility() || control.matches(".skip")) return false;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return top?.closest(".news") && !control.closest(".news");
}).length"""


def test_a_phone_is_told_of_its_board_and_the_podium_follows_a_correction(host, new_page):
    path = host.post("/events/new/", system="swiss", rounds=1).path
    phone = new_page(PHONE)
    phone.goto(path)
    phone.get_by_label("Your name").fill("Ada")
    button(phone, "Join event").click()
    Visitor(host.site).post(path, name="Bo")
    host.post(f"{path}edit/", name="Winter Cup", system="swiss", rounds=1)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Winter Cup")

    phone.goto("/analysis/")
    host.post(f"{path}start/")
    expect(part(phone, "news")).to_contain_text("Your board is ready")
    assert phone.evaluate(COVERED) == 0
    assert_accessible(phone)
    part(phone, "news-action").click()
    expect(phone.locator("[data-board]")).to_be_visible()
    expect(part(phone, "news")).to_be_hidden()

    screen, results = new_page(), new_page()
    screen.goto(f"{path}screen/")
    results.goto(f"{path}results/")
    start = screen.evaluate("JSON.parse(start.text)")
    (board,), names = start["boards"].values(), start["entrants"]
    host.post(f"{path}boards/{board['id']}/", result="white")
    pages = (phone, screen, results)
    for page in pages:
        expect(page.locator(".rank-1 .winners")).to_have_text(names[str(board["white"])]["name"])
    host.post(f"{path}boards/{board['id']}/", result="black")
    for page in pages:
        expect(page.locator(".rank-1 .winners")).to_have_text(names[str(board["black"])]["name"])
    host.post(f"{path}players/{board['black']}/remove/")
    for page in pages:
        expect(page.locator(".podium")).to_have_count(0)


def test_long_names_are_cut_off_neither_on_the_projector_nor_on_paper(host, new_page):
    fields = {"name": "W" * 60, "system": "round_robin", "format": "9x9-5-anticlockwise-3"}
    path = host.post("/events/new/", **fields).path
    for _ in range(20):
        Visitor(host.site).post(path, name="W" * 30)
    page = new_page((1366, 768))
    page.goto(f"{path}screen/")
    is_whole = "(box) => box.scrollHeight <= box.clientHeight"
    expect(part(page, "crowd").locator("li").first).to_be_visible()
    assert part(page, "arrivals").evaluate(is_whole)
    host.post(f"{path}start/")
    expect(page.locator(".gravity-note").first).to_contain_text("3 moves left · Black opens next")
    assert part(page, "ranking").evaluate(is_whole)
    assert page.locator("[data-standings] tr").count() > 5
    with page.expect_event("load"):  # the projector loads its podium
        host.post(f"{path}end/")

    resize(page, (688, 1000))  # A4, within its margins
    page.emulate_media(media="print")
    page.goto(f"{path}results/")
    expect(page.locator(".cross-table:visible .cell")).to_have_count(20)
    assert page.evaluate("document.documentElement.scrollWidth") <= 688
