"""One test of one format: which rounds it needs, those played so far, and what they show."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine.laboratory.figures import Figures
from engine.laboratory.neighbours import in_threes, neighbours
from engine.rules.formats import MIN_TARGET, Format
from engine.rules.position import Result
from engine.rules.squares import Square

FEWEST_ROUNDS = 10  # of a run, before anything is concluded from it
_MOST_ROUNDS_IN_DOUBT = 64
_MOSTLY_DRAWN, _ONE_SIDED, _AN_EDGE = 0.6, 0.4, 0.2
_CLEARLY_BETTER = 0.15  # in balance
_MOST_SUGGESTED = 3


class Lineup(StrEnum):
    BEGINNERS = "beginners"
    EXPERTS = "experts"
    UNEQUAL = "unequal"  # an expert, who starts the first round of each match, and a good player


class Verdict(StrEnum):
    FAIR = "fair"
    EDGE = "edge"
    LOPSIDED = "lopsided"
    DRAWN_OUT = "drawn out"
    SUBTLE = "subtle"  # the experts mostly lose with the side that is proved to win

    @property
    def is_flawed(self) -> bool:
        return self in (Verdict.LOPSIDED, Verdict.DRAWN_OUT)


@dataclass(frozen=True)
class Quota:
    """A run ends with either allowance, so a large board costs little more than a small one."""

    rounds: int
    plies: int
    fewest_rounds: float = FEWEST_ROUNDS  # however long they are

    def __mul__(self, times: int) -> "Quota":
        return Quota(self.rounds * times, self.plies * times, self.fewest_rounds * times)


QUOTAS = {
    Lineup.BEGINNERS: Quota(200, 6000),
    Lineup.EXPERTS: Quota(120, 5000),
    Lineup.UNEQUAL: Quota(40, 1600),
}
NEARBY_QUOTAS = {Lineup.BEGINNERS: Quota(40, 1200), Lineup.EXPERTS: Quota(40, 2400)}


@dataclass(frozen=True)
class Run:
    """The rounds of one lineup in one format."""

    format: Format
    lineup: Lineup
    quota: Quota
    endings: list[int]

    @property
    def progress(self) -> float:
        rounds = len(self.endings) // 2 * 2  # whole matches only
        plies = sum(ending or self.format.area for ending in self.endings[:rounds])
        used = max(rounds / self.quota.rounds, plies / self.quota.plies)
        return min(used, rounds / min(self.quota.fewest_rounds, self.quota.rounds), 1)


@dataclass
class Findings:
    format: Format
    proved_winner: Result | None = None
    batches: int = 1  # how many times the usual number of rounds is wanted
    looks_nearby: bool = True
    tries_shorter: bool = False  # off for a stored test that ended without, so that it stays ended
    endings: dict[str, dict[str, list[int]]] = field(default_factory=dict)  # by format and lineup
    unfinished: list[Square] = field(default_factory=list)  # the moves so far in `next_run`

    def to_json(self) -> dict[str, Any]:
        """The keyword arguments that bring it back."""
        kept = ("batches", "looks_nearby", "tries_shorter", "endings", "unfinished")
        return {name: getattr(self, name) for name in kept}

    def figures(self, lineup: Lineup, format: Format | None = None) -> Figures | None:
        """None until there are enough rounds to be worth showing."""
        format = format or self.format
        endings = self.endings.get(str(format), {}).get(lineup, [])
        return Figures(format, endings) if len(endings) >= FEWEST_ROUNDS else None

    @property
    def own_runs(self) -> list[Run]:
        experts = replace(QUOTAS[Lineup.EXPERTS], fewest_rounds=self._rounds_for_a_verdict())
        quotas = QUOTAS | {Lineup.EXPERTS: experts}
        return [
            self._run(self.format, each, quota * self.batches) for each, quota in quotas.items()
        ]

    @property
    def nearby_runs(self) -> list[Run]:
        """None unless the format's own runs have ended, and shown a flaw."""
        verdict = self.verdict
        if not (self.looks_nearby and verdict and verdict.is_flawed):
            return []
        nearby = neighbours(self.format, is_drawn_out=verdict is Verdict.DRAWN_OUT)
        if verdict is Verdict.DRAWN_OUT and self.tries_shorter:
            nearby += [each for each in self._ever_shorter() if each not in nearby]
        return [self._run(each, *run) for each in nearby for run in NEARBY_QUOTAS.items()]

    @property
    def next_run(self) -> Run | None:
        """The one that is furthest behind, so that all the figures firm up together."""
        runs = [run for run in (*self.own_runs, *self.nearby_runs) if run.progress < 1]
        return min(runs, key=lambda run: run.progress, default=None)

    @property
    def verdict(self) -> Verdict | None:
        """From the experts' rounds, once the format's own runs have ended."""
        experts = self.figures(Lineup.EXPERTS)
        if not experts or any(run.progress < 1 for run in self.own_runs):
            return None
        white, drawn, black = experts.percentages.values()  # as shown, so that the words agree
        draws, lead = drawn / 100, abs(white - black) / 100
        if draws >= _MOSTLY_DRAWN:
            return Verdict.DRAWN_OUT
        if lead < _AN_EDGE:
            return Verdict.FAIR
        if self.proved_winner is (Result.BLACK if experts.whites_lead > 0 else Result.WHITE):
            return Verdict.SUBTLE
        return Verdict.LOPSIDED if lead >= _ONE_SIDED else Verdict.EDGE

    def balance(self, format: Format | None = None) -> float:
        """Between equals, where the experts count twice as much as the beginners."""
        beginners, experts = (self.figures(lineup, format) for lineup in NEARBY_QUOTAS)
        return (beginners.balance + 2 * experts.balance) / 3 if beginners and experts else 0

    @property
    def better_nearby(self) -> list[Format]:
        """The best first. Empty until the test has ended."""
        if self.next_run:
            return []
        tried = dict.fromkeys(run.format for run in self.nearby_runs)
        better = [each for each in tried if self.balance(each) >= self.balance() + _CLEARLY_BETTER]
        return sorted(better, key=self.balance, reverse=True)[:_MOST_SUGGESTED]

    def record(self, run: Run, ending: int) -> None:
        self.endings.setdefault(str(run.format), {}).setdefault(run.lineup, []).append(ending)
        self.unfinished = []

    def _rounds_for_a_verdict(self) -> float:
        """Enough to tell fair from lopsided, and both from drawn out. Long rounds would be few."""
        if not (experts := self.figures(Lineup.EXPERTS)):
            return FEWEST_ROUNDS
        draws, lead = experts.share(Result.DRAW), abs(experts.whites_lead)
        rounds = experts.rounds_to_know_draws(within=abs(draws - _MOSTLY_DRAWN))
        if draws < _MOSTLY_DRAWN:
            room = max(_ONE_SIDED - lead, lead - _AN_EDGE)
            rounds = max(rounds, experts.rounds_to_know_lead(within=room))
        return min(max(rounds, FEWEST_ROUNDS), _MOST_ROUNDS_IN_DOUBT)

    def _ever_shorter(self) -> Iterator[Format]:
        """The target comes down by one for as long as the experts still mostly draw."""
        design = in_threes(self.format) or self.format
        while design.target > MIN_TARGET:
            design = replace(design, target=design.target - 1)
            yield design
            run = self._run(design, Lineup.EXPERTS, NEARBY_QUOTAS[Lineup.EXPERTS])
            experts = self.figures(Lineup.EXPERTS, design)
            if run.progress < 1 or not experts or experts.share(Result.DRAW) < _MOSTLY_DRAWN:
                return

    def _run(self, format: Format, lineup: Lineup, quota: Quota) -> Run:
        return Run(format, lineup, quota, self.endings.get(str(format), {}).get(lineup, []))
