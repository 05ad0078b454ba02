"""Try the scaled set-up on this machine. Everything that it stores is thrown away at the end."""

import argparse
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.harness import sites
from tests.harness.processes import MissingProgram


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/scaled", description=__doc__)
    parser.add_argument("--port", type=int, default=8443)
    port = parser.parse_args().port
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print("Starting PostgreSQL, Redis, SMTP, the workers, beat, two Daphnes and nginx.", flush=True)
    try:
        with (
            suppress(KeyboardInterrupt),
            tempfile.TemporaryDirectory(prefix="plumbline-") as folder,
            sites.scaled(Path(folder), port=port) as site,
        ):
            print(f"Ready at {site.url}/ with a self-signed certificate.")
            print(f"Logs and the mail inbox are in {folder}. Press Ctrl-C to stop.", flush=True)
            signal.pause()
    except (MissingProgram, RuntimeError) as problem:
        raise SystemExit(str(problem)) from None


if __name__ == "__main__":
    main()
