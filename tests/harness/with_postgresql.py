"""Run a command with PLUMBLINE_TEST_DATABASE_URL naming a throwaway PostgreSQL server."""

import os
import subprocess
import sys

from tests.harness import services

if __name__ == "__main__":
    with services.postgresql("-c", "fsync=off") as server:
        env = os.environ | {"PLUMBLINE_TEST_DATABASE_URL": services.database_url(server)}
        sys.exit(subprocess.run(sys.argv[1:], env=env).returncode)
