"""Running `manage.py` in a fork of a process that has loaded the libraries and the engine.

The fork still reads its own settings, and sets up Django and every app for itself.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

_MANAGE = str(Path(__file__).resolve().parents[2] / "manage.py")
_READ_AT_START = ("PYTHON", "NUMBA_")

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.harness.preloaded"])


def suits(command: Sequence[str | Path], env: Mapping[str, str]) -> bool:
    """Benchmarks, and tests of what a fresh Python does or loads, get a fresh Python."""
    return (
        [*command[:2]] == [sys.executable, _MANAGE]
        and env.get("DJANGO_SETTINGS_MODULE") == "tests.harness.quick_settings"
        and "--web-only" not in command  # which must do without the engine
        and all(env[name] == os.getenv(name) for name in env if name.startswith(_READ_AT_START))
    )


class Fork:
    """It has what the tests use of `subprocess.Popen`, and a session of its own."""

    def __init__(
        self, command: Sequence[str | Path], env: Mapping[str, str], cwd: Path, out: Path, err: Path
    ) -> None:
        arguments = ([*map(str, command[1:])], dict(env), cwd, out, err)
        self._process = _forks.Process(target=_run, args=arguments, daemon=True)
        self._process.start()
        assert self._process.pid
        self.pid = self._process.pid
        while self.poll() is None and not self._has_own_session():
            time.sleep(0.005)

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired(_MANAGE, timeout or 0)
        return status

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def _has_own_session(self) -> bool:
        try:
            return os.getsid(self.pid) == self.pid
        except ProcessLookupError:
            return False


def _run(argv: list[str], env: dict[str, str], cwd: Path, out: Path, err: Path) -> None:
    os.setsid()
    for number, path in enumerate((out, err), start=1):
        with path.open("ab") as file:
            os.dup2(file.fileno(), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = argv
    runpy.run_path(_MANAGE, run_name="__main__")
