"""Driving pages in a browser."""

from playwright.sync_api import expect

from tests.harness.processes import MissingProgram
from tests.harness.sites import ROOT

LAPTOP, TABLET, PHONE, PHONE_ON_ITS_SIDE = (1366, 768), (820, 1180), (360, 640), (667, 375)


def part(page, name):
    return page.locator(f'[data-js="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def board(page):
    return page.locator("[data-board]")


def reach(page, ply):
    expect(board(page)).to_have_attribute("data-ply", str(ply))


def pieces(page):
    found = page.eval_on_selector_all(
        "[data-piece]", "all => all.map(s => [s.dataset.square, s.dataset.piece])"
    )
    return dict(found)


def await_drawing(page):
    """Scripts fit a page to the room that it has as the next frame is drawn, so wait for that."""
    page.wait_for_load_state()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    await_drawing(page)


def unfold(control):
    """Open the fold that holds a control, if it is shut, and give the control back."""
    control.wait_for(state="attached")
    for summary in control.locator("xpath=ancestor::details[not(@open)]/summary").all():
        summary.click()
    return control


def choose_clock(page, written):
    """Any clock, as `180+2` or `3d`, or "" for none."""
    menu = page.locator("select[name=clock]")
    if menu.locator(f'option[value="{written}"]').count():
        menu.select_option(written)
        return
    menu.select_option("other")
    time, _, increment = written.removesuffix("d").partition("+")
    page.get_by_label("Time", exact=True).fill(time)
    page.get_by_label("Unit of time").select_option("seconds" if increment else "days")
    if increment:
        page.get_by_label("extra seconds").fill(increment)


def start(page, format="7x6-4-down", *choices):
    page.goto(f"/games/{format}/")
    for choice in choices or ["Two people"]:
        unfold(page.get_by_label(choice, exact=True)).check()
    button(page, "Start game").click()
    expect(part(page, "connection")).to_have_text("Connected")


def play(page, squares):
    for name in squares.split():
        ply = int(board(page).get_attribute("data-ply"))
        square(page, name).click()
        reach(page, ply + 1)


def assert_accessible(page):
    axe = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not axe.exists():
        raise MissingProgram("npm")
    page.wait_for_load_state()
    page.evaluate(axe.read_text())
    # Describing and sending back every check that passed would take longer than the checks.
    found = page.evaluate(
        "axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)"
    )
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], page.url


def assert_board_fits(page):
    await_drawing(page)
    box, size = page.locator(".frame").bounding_box(), page.viewport_size
    assert min(box["x"], box["y"]) >= 0
    assert box["x"] + box["width"] <= size["width"]
    assert box["y"] + box["height"] <= size["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def enter(path, *pages):
    for page in pages:
        page.goto(path)
        expect(part(page, "connection")).to_have_text("Connected")


def take_turns(first, second, squares):
    for index, name in enumerate(squares.split()):
        mover, waiter = (first, second) if index % 2 == 0 else (second, first)
        play(mover, name)
        reach(waiter, board(mover).get_attribute("data-ply"))
