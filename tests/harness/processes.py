"""Starting, watching and killing the programs of a site."""

import os
import random
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from glob import glob
from pathlib import Path
from typing import TypeVar

from tests.harness import forking

Found = TypeVar("Found")

_PACKAGES = {
    "initdb": "postgresql",
    "postgres": "postgresql",
    "nginx": "nginx-light",
    "node": "npm",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
_NOT_IN_DEBIAN = {"geckodriver"}


class MissingProgram(Exception):
    def __init__(self, name: str) -> None:
        conda, apt = "micromamba install -c conda-forge", "sudo apt-get install"
        install = conda if name in _NOT_IN_DEBIAN else apt
        super().__init__(f"{name} is missing: {install} {_PACKAGES.get(name, name)}")


def program(*names: str) -> str:
    folders = [os.environ["PATH"], "/usr/sbin", *sorted(glob("/usr/lib/postgresql/*/bin"))]
    folders.insert(0, str(Path(__file__).parents[2] / ".programs_cache" / "bin"))
    for name in names:
        if path := shutil.which(name, path=os.pathsep.join(folders)):
            return path
    raise MissingProgram(names[0])


def free_port() -> int:
    """One below the system's own range, so no connection takes it while its server restarts."""
    while True:
        port = random.SystemRandom().randrange(10_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def wait_for(look: Callable[[], Found], what: str, seconds: float = 30) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds:g} s for {what}.")
        time.sleep(0.05)
    return found


@dataclass
class Service:
    command: Sequence[str | Path]
    log: Path
    ready_text: str = ""  # what it logs once it is up
    port: int = 0  # or the port that it then answers on
    env: Mapping[str, str] | None = None
    user: str | None = None
    cwd: Path | None = None
    stop_signal: int = signal.SIGKILL
    process: "subprocess.Popen[bytes] | forking.Fork" = field(init=False)

    def start(self, *, wait: bool = True) -> "Service":
        cwd = self.cwd or self.log.parent
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            if self.env and forking.suits(self.command, self.env):
                self.process = forking.Fork(self.command, self.env, cwd, self.log, self.log)
            else:
                self.process = subprocess.Popen(
                    self.command,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    env=self.env,
                    user=self.user,
                    cwd=cwd,
                    start_new_session=True,
                )
        return self.wait() if wait else self

    def wait(self) -> "Service":
        try:
            wait_for(self._is_ready, f"{self.log.stem} to start", 240)
        except BaseException:
            self.stop()
            raise
        return self

    def stop(self) -> None:
        """Outright, with any children, unless it has a `stop_signal` of its own."""
        if self.process.poll() is None:
            send = os.killpg if self.stop_signal == signal.SIGKILL else os.kill
            with suppress(ProcessLookupError):
                send(self.process.pid, self.stop_signal)
            self.process.wait()

    @property
    def output(self) -> str:
        return self.log.read_bytes()[self._log_start :].decode(errors="replace")

    def _is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.log.stem} stopped:\n{self.output[-3000:]}")
        if self.ready_text or not self.port:
            return self.ready_text in self.output
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
