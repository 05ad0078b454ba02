import os

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from tests.harness.processes import MissingProgram

pytest_plugins = ["tests.support.people", "tests.support.sites"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

_SLOWEST_FIRST = {"site": 0, "browser": 1, "engine": 2}


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Long files start first, so that no worker is left with one after the others have ended."""
    items.sort(key=lambda item: _SLOWEST_FIRST.get(item.path.parent.name, len(_SLOWEST_FIRST)))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A test that lacks a program is skipped, except in CI, where it fails."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(MissingProgram) and os.getenv("CI") != "true":
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1], str(call.excinfo.value))
    return report


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()
