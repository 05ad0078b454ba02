import pytest

from engine.laboratory import findings
from engine.laboratory.findings import Quota


@pytest.fixture
def short_tests(monkeypatch):
    """Real rounds, but only a dozen of each pairing."""
    for quotas in (findings.QUOTAS, findings.NEARBY_QUOTAS):
        for pairing in quotas:
            monkeypatch.setitem(quotas, pairing, Quota(rounds=12, plies=1000))
