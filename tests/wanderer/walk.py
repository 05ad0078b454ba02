"""One seeded walk: choose a person and a habit, act, and check everybody's page."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Error

from tests.harness.sites import Site
from tests.wanderer import checks, habits, truth
from tests.wanderer.people import (
    ACCOUNT,
    HOST,
    LAPTOP,
    PHONE,
    SHARED_TABLET,
    TABLET,
    Company,
    Person,
)

# Short waits, so that a walk meets second rounds and next boards. Nobody is hurried.
SETTINGS = {
    "DJANGO_SETTINGS_MODULE": "tests.harness.quick_settings",
    "PLUMBLINE_SECONDS": "heartbeat=2,between_legs=1,event_break=1,mail_sweep=1,"
    "first_move=600,no_show=600,event_absence=600",
    "PLUMBLINE_LEARNING_MINUTES": "0",
    "PLUMBLINE_LABORATORY_MINUTES": "0.1",
    "PLUMBLINE_LIMITS": "open_rooms=1000,rounds_per_min=1000",
}
_CAST = [
    (HOST, LAPTOP, "host@example.org"),
    (ACCOUNT, PHONE, "account@example.org"),
    ("Guest on a phone", PHONE, ""),
    (SHARED_TABLET, TABLET, ""),
]
_PRESS_MILLISECONDS = 10_000
_NOVELTY = 15  # how much likelier a habit is until someone has shown it


@dataclass
class Walk:
    company: Company
    steps: list[str] = field(default_factory=list)
    shown: Counter[str] = field(default_factory=Counter)
    prelude: list[tuple[str, habits.Habit]] = field(default_factory=habits.PRELUDE.copy)

    def step(self) -> None:
        while True:
            is_prelude = bool(self.prelude)
            person, habit = self._choose()
            where = person.path
            try:
                done = habit(self.company, person)
            except Error as error:  # the control went as they reached for it; the checks judge that
                why = error.message.splitlines()[0]
                self.steps.append(f"{person.name} at {where} fails to {habit.__name__}: {why}")
                self.shown["missed"] += 1
                if is_prelude:  # later steps depend on it
                    self.prelude.insert(0, (person.name, habit))
                return
            if done:
                self.steps.append(f"{person.name} at {where} {done}")
                self.shown[habit.__name__] += 1
                return

    def _choose(self) -> tuple[Person, habits.Habit]:
        people, rng = self.company.people, self.company.rng
        if self.prelude:
            name, habit = self.prelude.pop(0)
            return next(each for each in people if each.name == name), habit
        weights = [
            weight * (1 if self.shown[habit.__name__] else _NOVELTY)
            for habit, weight in habits.HABITS.items()
        ]
        return rng.choice(people), rng.choices(list(habits.HABITS), weights)[0]

    def faults(self, pictures: Path) -> list[str]:
        """Whoever has one starts again from the home page, so that it is reported once."""
        found: list[str] = []
        for person in self.company.people:
            for tab in person.page.context.pages:
                if tab not in (person.page, person.second_tab):
                    tab.close()
            if person.is_off_the_pages():
                person.go_home()
            if complaint := checks.complaint(self.company.site, person):
                picture = pictures / f"step-{len(self.steps)}-{len(found)}.png"
                person.page.screenshot(path=picture)
                found.append(f"{person.name} at {person.path}: {complaint}\nSee {picture}")
                person.errors.clear()
                person.go_home()
        return found

    def ground(self) -> dict[str, int]:
        return truth.ground_covered(self.company.site)


@contextmanager
def walking(browser: Browser, site: Site, seed: int) -> Iterator[Walk]:
    company = Company(site, [Person.arrive(browser, site, *each) for each in _CAST], Random(seed))
    try:
        for person in company.people:
            person.page.set_default_timeout(_PRESS_MILLISECONDS)
            person.page.set_default_navigation_timeout(checks.PATIENCE * 1000)
            if person.email:
                habits.sign_up(company, person)
        yield Walk(company)
    finally:
        for person in company.people:
            person.page.context.close()
