import pytest

from engine.laboratory import findings
from engine.laboratory.findings import Quota


@pytest.fixture
def short_tests(monkeypatch):
    """Real rounds, but only a dozen of each lineup."""
    for quotas in (findings.QUOTAS, findings.NEARBY_QUOTAS):
        for lineup in quotas:
            monkeypatch.setitem(quotas, lineup, Quota(rounds=12, plies=1000))
