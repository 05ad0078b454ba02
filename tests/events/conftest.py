import pytest


@pytest.fixture(autouse=True)
def _no_breaks(settings):
    settings.SECONDS = settings.SECONDS | {"event_break": 0, "between_legs": 0}
