"""A test's findings, put into words for `laboratory/report.html`."""

from dataclasses import dataclass
from statistics import fmean

from engine.laboratory.figures import Figures
from engine.laboratory.findings import Findings, Lineup, Verdict
from engine.laboratory.neighbours import in_threes
from engine.rules.position import Result
from games.formats import catalog
from games.formats.catalog import NamedFormat

# By how many points the expert's share of matches won exceeds the good player's.
_SKILL_MATTERS = ((60, "A great deal"), (25, "A fair amount"), (-100, "Little"))


@dataclass(frozen=True)
class ExpertsLead:
    matters: str
    won: int
    lost: int


@dataclass(frozen=True)
class Report:
    findings: Findings

    @property
    def beginners(self) -> Figures | None:
        return self.findings.figures(Lineup.BEGINNERS)

    @property
    def experts(self) -> Figures | None:
        return self.findings.figures(Lineup.EXPERTS)

    @property
    def verdict(self) -> Verdict | None:
        return self.findings.verdict

    @property
    def badge(self) -> str:
        """What the experts' figures alone would not tell."""
        if self.verdict is Verdict.SUBTLE:
            return f"Solved: {str(self.findings.proved_winner).capitalize()} wins"
        is_lopsided = self.verdict is Verdict.LOPSIDED
        return "Best as a match" if is_lopsided and self.recommends_a_match else ""

    @property
    def verdict_in_words(self) -> str:
        if not (self.verdict and self.experts):
            return ""
        leader, other = ("White", "Black") if self.experts.whites_lead > 0 else ("Black", "White")
        white, draw, black = self.experts.percentages.values()
        more, fewer = max(white, black), min(white, black)
        return {
            Verdict.FAIR: "A fair game. Between experts, neither side has much of an advantage.",
            Verdict.EDGE: f"{leader} has an edge, winning {more}% of the rounds between experts "
            f"and losing {fewer}%.",
            Verdict.LOPSIDED: f"A lopsided game. Between experts, {leader} wins {more}% of the "
            f"rounds and loses {fewer}%.",
            Verdict.SUBTLE: f"A subtle game. {other} wins with perfect play, but that is so hard "
            f"that between experts {leader} wins {more}% of the rounds.",
            Verdict.DRAWN_OUT: f"A drawn-out game. Between experts, {draw}% of the rounds fill "
            "the board with no winner.",
        }[self.verdict]

    @property
    def matches_decided(self) -> int:
        return self.experts.match_percentage(Result.WHITE, Result.BLACK) if self.experts else 0

    @property
    def recommends_a_match(self) -> bool:
        """A match mends a flaw only if most matches have a winner."""
        return bool(self.verdict and self.verdict.is_flawed) and self.matches_decided >= 50

    @property
    def skill(self) -> ExpertsLead | None:
        if not (unequal := self.findings.figures(Lineup.UNEQUAL)):
            return None
        won, lost = unequal.match_percentage(Result.WHITE), unequal.match_percentage(Result.BLACK)
        return ExpertsLead(
            next(word for lead, word in _SKILL_MATTERS if won - lost >= lead), won, lost
        )

    @property
    def nearby(self) -> list[tuple[NamedFormat, Figures | None]]:
        """The same board in threes comes first, whatever it measured, and needs no test."""
        threes = in_threes(self.findings.format)
        better = (format for format in self.findings.better_nearby if format != threes)
        return [
            (catalog.named_format(format), self.findings.figures(Lineup.EXPERTS, format))
            for format in filter(None, (threes, *better))
        ]

    @property
    def nearby_tried(self) -> int:
        return len({run.format for run in self.findings.nearby_runs})

    @property
    def percent_done(self) -> int:
        """Of the format's own rounds, and then again of the nearby designs'."""
        runs = self.findings.nearby_runs or self.findings.own_runs
        return int(100 * fmean(run.progress for run in runs))
