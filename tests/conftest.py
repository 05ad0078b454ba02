import os
import signal
from pathlib import Path

import pytest
from celery import current_app
from django.core.cache import cache
from django.db import connection
from hypothesis import HealthCheck, settings

from tests.harness import prepared
from tests.harness.processes import MissingProgram

pytest_plugins = ["tests.support.mail", "tests.support.people", "tests.support.sites"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the sites that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The share of the run by which a folder's files have all begun, so that no long one is left last.
_BEGUN_BY = {"site": 0.4, "browser": 0.7, "engine": 0.7}
# Hosting, and whatever trains, searches, fuzzes, or goes through a whole table or a whole class.
_SLOW = (
    *("site/", "permissions/", "events/test_systems", "computer/test_learning"),
    *(f"engine/test_{name}" for name in ("commands", "computer", "gomocup", "learning", "levels")),
    *(f"engine/test_{name}" for name in ("patterns", "reasons", "review", "solvers")),
    *("engine/test_starting_models", "studies/test_best_line", "studies/test_imported_games"),
    *(f"laboratory/test_{name}" for name in ("measuring", "trials")),
    *(f"studies/test_{name}" for name in ("fair_share", "lessons", "progress", "shipped_puzzles")),
    "accounts/test_addresses.py::test_a_class",
    "accounts/test_names.py::test_nothing_long",
    "events/test_pages.py::test_thirty",
    "rooms/test_seating.py::test_a_class",
    "studies/test_analysis.py::test_no_address",
)


def pytest_itemcollected(item):
    if item.get_closest_marker("django_db") or {"db", "transactional_db"} & {*item.fixturenames}:
        item.add_marker("database")
    starts_a_site = {"browser", "new_folder"} & {*item.fixturenames}
    if starts_a_site or item.nodeid.removeprefix("tests/").startswith(_SLOW):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Mix the folders, so that tests which wait on a site run beside tests which only compute."""
    files = sorted({item.path for item in items}, key=lambda path: (-path.stat().st_size, path))

    def place(file):
        siblings = [each for each in files if each.parent == file.parent]
        share = (siblings.index(file) + 0.5) / len(siblings)
        return share * _BEGUN_BY.get(file.parent.name, 1), file

    places = {file: place(file) for file in files}
    items.sort(key=lambda item: places[item.path])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A test that lacks a program is skipped, except in CI, where it fails."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(MissingProgram) and os.getenv("CI") != "true":
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1], str(call.excinfo.value))
    return report


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django finds a copy of the migrated database in place, and keeps it."""
    if connection.vendor != "sqlite":
        return False
    Path(connection.settings_dict["TEST"]["NAME"]).write_bytes(prepared.migrated_database())
    return True


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()


@pytest.fixture
def tasks_are_known():
    """As on a worker, for a test that runs errands in its own process."""
    current_app.loader.import_default_modules()
