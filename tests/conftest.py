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
