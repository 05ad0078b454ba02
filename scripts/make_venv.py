"""Create the virtual environment and install what it lacks, on any system."""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/setup", description=__doc__)
    parser.add_argument("--dev", action="store_true", help="also the tools for tests and linting")
    requirements = ROOT / (
        "requirements-dev.txt" if parser.parse_args().dev else "requirements.txt"
    )
    folder = ROOT / os.environ.get("PLUMBLINE_VENV", ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    if not has_pip(python):
        print(f"Creating {folder.name} with Python {sys.version.split()[0]}", flush=True)
        is_broken = (folder / "pyvenv.cfg").exists()
        venv.create(folder, clear=is_broken, symlinks=os.name != "nt", with_pip=True)

    stamp = folder / f"installed-{requirements.name}"
    wanted = (ROOT / "requirements.txt").read_bytes() + requirements.read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(
            f"Installing {requirements.name}. The first time, this takes a minute or two.",
            flush=True,
        )
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r"]
        if subprocess.run([python, *install, requirements]).returncode:
            sys.exit(f"{requirements.name} could not be installed. pip's reason is above.")
        stamp.write_bytes(wanted)


def has_pip(python: Path) -> bool:
    """False too if making it was interrupted, or the Python behind it has gone."""
    return (
        python.exists()
        and not subprocess.run([python, "-c", "import pip"], capture_output=True).returncode
    )


if __name__ == "__main__":
    main()
