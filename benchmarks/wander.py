"""The wanderer's long run: several seeds, each on a new site. It exits 1 if it finds a fault."""

import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from playwright.sync_api import Browser, sync_playwright

from tests.harness import sites
from tests.harness.processes import program
from tests.wanderer.walk import SETTINGS, walking

_STEPS_SHOWN = 12


def wander(browser: Browser, seed: int, steps: int, pictures: Path) -> Counter[str]:
    faults = 0
    with (
        TemporaryDirectory() as folder,
        sites.single(Path(folder), SETTINGS) as site,
        walking(browser, site, seed) as walk,
    ):
        for number in range(1, steps + 1):
            walk.step()
            for fault in walk.faults(pictures / str(seed)):
                faults += 1
                print(f"\nSeed {seed}, step {number}:", *walk.steps[-_STEPS_SHOWN:], sep="\n  ")
                print(fault, flush=True)
        print(f"Seed {seed}: {faults} faults in {steps} steps.", flush=True)
        if "Traceback" in (log := site.services["web"].output):
            faults += 1
            print(f"\nSeed {seed}: the server logged a fault.\n{log[log.index('Traceback') :]}")
        return Counter({"faults": faults, **walk.ground(), **walk.shown})


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--steps", type=int, default=250)
    options, totals = parser.parse_args(), Counter[str]()
    pictures = Path(mkdtemp(prefix="wanderer-"))
    with sync_playwright() as playwright:
        path = program("chromium-headless-shell", "chromium")
        browser = playwright.chromium.launch(executable_path=path)
        for seed in options.seeds:
            totals.update(wander(browser, seed, options.steps, pictures))
    print(*(f"{name}: {count}" for name, count in totals.items()), sep="\n")
    sys.exit(bool(totals["faults"]))


if __name__ == "__main__":
    main()
