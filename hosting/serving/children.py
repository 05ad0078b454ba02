"""Worker and beat processes that `serve` starts, restarts and stops."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from hosting.serving.workers import worker_queues

logger = logging.getLogger(__name__)

_RUN = [sys.executable, "-c", "from config.cli import main; main()"]
_PACKAGES = Path(__file__).resolve().parents[2]


class Children:
    def __init__(self) -> None:
        commands = [["worker", queue] for queue in worker_queues()] + [["beat"]]
        self._running = [(command, _spawn(command)) for command in commands]
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="children", daemon=True)
        self._watcher.start()

    def stop(self) -> None:
        self._stopping.set()
        self._watcher.join()
        # Tasks are safe to cut short, so there is nothing to wait for.
        for _, child in self._running:
            child.kill()
            child.wait()

    def _watch(self) -> None:
        while not self._stopping.wait(1):
            for index, (command, child) in enumerate(self._running):
                if child.poll() is not None:
                    logger.warning("%s stopped; starting it again.", " ".join(command))
                    self._running[index] = (command, _spawn(command))


def _spawn(command: list[str]) -> "subprocess.Popen[bytes]":
    # In a session of its own, Ctrl-C reaches only the parent, which then stops it.
    return start_child([*command, "--until-stdin-closes"], start_new_session=True)


def start_child(command: list[str], **options: Any) -> "subprocess.Popen[bytes]":
    """One of the site's commands. Its standard input closes when this process ends."""
    # A relative path would mean another folder there.
    folders = {
        "PLUMBLINE_DATA_DIR": str(settings.DATA_DIR),
        "PLUMBLINE_BACKUP_DIR": str(settings.BACKUP_DIR),
    }
    return subprocess.Popen(
        [*_RUN, *command], stdin=subprocess.PIPE, cwd=_PACKAGES, env=os.environ | folders, **options
    )


def exit_when_stdin_closes(tidy: Callable[[], object] = lambda: None) -> None:
    """In a child: leave no orphan behind, even if the parent is killed outright."""

    def wait() -> None:
        while os.read(sys.stdin.fileno(), 1):
            pass
        with suppress(OSError):
            tidy()
        os._exit(0)

    threading.Thread(target=wait, name="parent-watch", daemon=True).start()
