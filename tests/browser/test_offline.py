"""The page for when the site cannot be reached, and the worker that shows it."""

import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.harness.processes import wait_for
from tests.support.pages import PHONE, assert_accessible, board, button, part, play, start
from tests.support.sites import sign_up

KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => {
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  }));
  return all.flat();
}"""
IS_UP_TO_DATE = """async () => {
  const wanted = document.querySelector("[data-js=offline-worker]").dataset.address;
  const worker = navigator.serviceWorker.controller;
  return worker?.state === "activated" && worker.scriptURL.endsWith(wanted);
}"""
RENAME = """
from owner.models import SiteSettings
SiteSettings.objects.update_or_create(pk=1, defaults={"name": "Hilltop"})
"""


@pytest.fixture
def site(start_site):
    return start_site()


@pytest.fixture
def phone(new_page):
    return new_page(PHONE, service_workers="allow")


@contextmanager
def bad_gateway(port):
    """Answers as nginx does for a site that has stopped."""

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_error(502)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", port), Proxy) as proxy:
        Thread(target=proxy.serve_forever).start()
        try:
            yield
        finally:
            proxy.shutdown()


def await_worker(page):
    page.wait_for_load_state()
    wait_for(lambda: page.evaluate(IS_UP_TO_DATE), "this page's worker")


def kept_pages(page):
    return [path for path in page.evaluate(KEPT) if not path.startswith("/static/")]


def test_a_stopped_site_shows_no_board_and_comes_back_to_the_round(site, phone):
    phone.goto("/")
    await_worker(phone)
    start(phone)  # a form, a redirect and a socket, all with the worker in place
    play(phone, "d1 d1 e1 e1 c1 a1 f1")
    round_url = phone.url
    phone.goto(f"{round_url}replay/")
    with phone.expect_download() as download:
        phone.locator('a[href$="export.txt"]').evaluate("link => link.click()")
    assert "d1" in download.value.path().read_text()
    phone.go_back()
    expect(board(phone)).to_have_attribute("data-ply", "7")
    assert phone.goto("/no-such-page/").status == 404
    assert len(kept_pages(phone)) == 1
    assert kept_pages(phone)[0].startswith("/offline/en")

    site.services["web"].stop()
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    answer = phone.goto(f"{round_url}#here")
    expect(phone.locator("h1")).to_have_text("No connection")
    assert "script-src 'self';" in answer.headers["content-security-policy"]
    expect(board(phone)).to_have_count(0)
    expect(part(phone, "try-again")).to_have_css("background-color", "rgb(21, 99, 120)")
    assert phone.locator("header img").evaluate("icon => icon.naturalWidth")
    assert_accessible(phone)
    with phone.expect_navigation():
        button(phone, "Try again now").click()
    expect(part(phone, "offline")).to_be_visible()

    site.services["web"].start()
    expect(board(phone)).to_have_attribute("data-ply", "7")
    expect(phone).to_have_url(f"{round_url}#here")

    # Any change to the page, as by a release, replaces the worker and all that it kept.
    editions = phone.evaluate("caches.keys()")
    site.manage("shell", "-c", RENAME)
    phone.goto("/rules/")
    await_worker(phone)
    [edition] = phone.evaluate("caches.keys()")
    assert edition not in editions
    site.services["web"].stop()
    phone.goto("/about/")
    expect(phone).to_have_title("No connection · Hilltop")


def test_on_a_shared_tablet_it_has_the_next_persons_language_and_nothing_of_the_last(
    site, new_page
):
    tablet = new_page(visitor=sign_up(site, name="Xanthippe"), service_workers="allow", locale="es")
    tablet.goto("/my-games/")
    await_worker(tablet)
    assert kept_pages(tablet) == ["/offline/es/"]
    tablet.locator(".languages summary").click()
    with tablet.expect_navigation():
        tablet.locator('.languages [lang="de"]').click()
    await_worker(tablet)
    assert kept_pages(tablet) == ["/offline/de/"]
    assert tablet.locator("link[rel=manifest]").get_attribute("href").endswith("=de")
    tablet.goto("/accounts/")
    expect(part(tablet, "who")).to_contain_text("Xanthippe")

    with tablet.expect_navigation():
        tablet.locator('[data-js="who"] [form="afresh"]').click()
    await_worker(tablet)
    site.services["web"].stop()
    tablet.go_back(wait_until="commit")  # to a page that the browser itself has kept
    expect(part(tablet, "offline")).to_be_visible()
    expect(tablet).to_have_url(re.compile("/accounts/$"))
    expect(tablet.locator("html")).to_have_attribute("lang", "es")
    assert "Xanthippe" not in tablet.content()


def test_a_proxy_that_has_lost_the_site_counts_as_no_site_but_a_form_is_left_alone(site, phone):
    phone.goto("/rooms/join/")
    await_worker(phone)
    phone.evaluate("caches.keys().then(([name]) => caches.delete(name))")  # as when space is short
    phone.goto("/rooms/join/")
    wait_for(lambda: kept_pages(phone), "the page to be kept again")

    site.services["web"].stop()
    with bad_gateway(site.services["web"].port):
        phone.locator("[name=code]").fill("ABCDEF")
        with phone.expect_navigation() as sent:
            phone.locator("[name=code]").press("Enter")
        assert (sent.value.status, sent.value.from_service_worker) == (502, False)
        phone.goto("/rules/")
        expect(part(phone, "offline")).to_be_visible()
