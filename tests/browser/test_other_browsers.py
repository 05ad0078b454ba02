"""Firefox and WebKit. Playwright drives only its own builds of them, so Selenium drives these."""

import os
import signal
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.harness import services
from tests.harness.processes import Service, free_port, program, wait_for
from tests.support.pages import LAPTOP

BOARD, STATUS = "[data-board]", "[data-js=status]"


@contextmanager
def firefox(_folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("fission.autostart", False)  # fewer processes to start
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """It has no headless mode, so it gets a screen of its own."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    driver_path = program("WebKitWebDriver")
    with services.running(
        Service(command, folder / "screen.log", stop_signal=signal.SIGTERM)
    ) as screen:
        number = wait_for(lambda: screen.output.strip(), "a screen").split()[-1]
        env = os.environ | {"DISPLAY": f":{number}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver_path, port=free_port(), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


class Window:
    """Each step waits until the page allows it."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site
        self._wait = WebDriverWait(driver, 30, 0.1, [StaleElementReferenceException])

    def until(self, look):
        return self._wait.until(lambda _: look())

    def visit(self, path):
        self.driver.get(self.site.url + path)

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.until(lambda: self.driver.find_element(by, selector))

    def press(self, name):
        found = self.find(f"//button[normalize-space()='{name}']", By.XPATH)
        self.until(found.is_displayed)
        found.click()

    def reads(self, selector, text):
        self.until(lambda: text in self.find(selector).text)

    def reach(self, ply):
        self.find(f'{BOARD}[data-ply="{ply}"]')

    def assert_board_fills_its_place(self):
        board, stage = self.find(".frame").rect, self.find(".stage").rect
        assert 0.95 < max(board[side] / stage[side] for side in ("width", "height")) < 1.01


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, site, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        driver.set_window_size(*LAPTOP)
        yield Window(driver, site)


def test_a_round_against_the_computer(window):
    window.visit("/four-in-a-row/")
    window.press("Start game")
    window.reads("[data-js=connection]", "Connected")
    window.assert_board_fills_its_place()
    ply = 0
    while not window.find(BOARD).get_attribute("data-result"):
        window.find("[data-square]:not([data-piece])").click()
        ply += 2
        window.find(f'{BOARD}:is([data-ply="{ply}"], [data-result])')
    result = window.find(BOARD).get_attribute("data-result")
    window.driver.refresh()
    window.find(f'{BOARD}[data-result="{result}"]')
    window.press("Play again")
    window.reach(0)


def test_a_guest_wins_in_a_room_with_a_clock(window, host, dial):
    path = host.post("/rooms/new/", starter="guest", clock="180+2").path
    window.visit(path)
    window.find("input[name=name]").send_keys("Zoë")
    window.press("Join room")
    window.reads(STATUS, "Your turn")
    opponent = dial(host, path)
    for ply in (0, 2, 4):
        window.reach(ply)
        window.find('[data-square="d6"]').click()
        opponent.reach(ply + 1)
        opponent.do("move", square="a1")
    window.reach(6)
    window.reads(".clock.is-running", ":")
    window.find('[data-square="d6"]').click()
    window.reads(STATUS, "You win!")
    assert opponent.reach(7)["names"]["white"] == "Zoë"
    window.press("Rematch")
    window.reads("[data-js=offer]", "You asked for a rematch.")
