"""The JavaScript unit tests beside this file, each run by Node's own test runner."""

import subprocess
from pathlib import Path

import pytest

from tests.harness.processes import program

SUITES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.name)
def test_javascript(suite):
    done = subprocess.run([program("node"), "--test", suite], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
