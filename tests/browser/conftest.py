import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.processes import program
from tests.support.pages import LAPTOP

expect.set_options(timeout=20_000)


# For each module, because Django refuses to query while Playwright's event loop runs.
@pytest.fixture(scope="module")
def browser():
    # The headless shell is the same engine without the browser's own interface, at half the cost.
    path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, site):
    """Each page is a different person. Any script error or blocked resource fails the test."""
    contexts, errors = [], []

    def make(size=LAPTOP, visitor=None, **options):
        viewport = {"width": size[0], "height": size[1]}
        # Installing the offline page would cost every test a worker, and hide requests from routes.
        usual = {"base_url": site.url, "service_workers": "block"}
        context = browser.new_context(viewport=viewport, **usual | options)
        contexts.append(context)
        cookies = visitor.cookies if visitor else {}
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies.items()])
        context.on("weberror", lambda problem: errors.append(problem.error))
        context.on(
            "console", lambda line: "Security Policy" in line.text and errors.append(line.text)
        )
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
