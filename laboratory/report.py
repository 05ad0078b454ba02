"""A test's findings, put into words for `laboratory/report.html`."""

from dataclasses import dataclass
from statistics import fmean

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from engine.laboratory.figures import Figures
from engine.laboratory.findings import Findings, Lineup, Verdict
from engine.laboratory.neighbours import in_threes
from engine.rules.position import Result
from games.formats import catalog
from games.formats.catalog import NamedFormat

# By how many points the expert's share of matches won exceeds the good player's.
_SKILL_MATTERS = (
    (60, pgettext_lazy("how much skill matters", "A great deal")),
    (25, pgettext_lazy("how much skill matters", "A fair amount")),
    (-100, pgettext_lazy("how much skill matters", "Little")),
)
_FAIR = _("A fair game. Between experts, neither side has much of an advantage.")
_DRAWN_OUT = _(
    "A drawn-out game. Between experts, %(drawn)d%% of the rounds fill the board with no winner."
)
# When White leads between experts, and when Black does.
_VERDICTS = {
    Verdict.FAIR: (_FAIR, _FAIR),
    Verdict.DRAWN_OUT: (_DRAWN_OUT, _DRAWN_OUT),
    Verdict.EDGE: (
        _(
            "White has an edge, winning %(won)d%% of the rounds between experts "
            "and losing %(lost)d%%."
        ),
        _(
            "Black has an edge, winning %(won)d%% of the rounds between experts "
            "and losing %(lost)d%%."
        ),
    ),
    Verdict.LOPSIDED: (
        _(
            "A lopsided game. Between experts, White wins %(won)d%% of the rounds "
            "and loses %(lost)d%%."
        ),
        _(
            "A lopsided game. Between experts, Black wins %(won)d%% of the rounds "
            "and loses %(lost)d%%."
        ),
    ),
    Verdict.SUBTLE: (
        _(
            "A subtle game. Black wins with perfect play, but that is so hard "
            "that between experts White wins %(won)d%% of the rounds."
        ),
        _(
            "A subtle game. White wins with perfect play, but that is so hard "
            "that between experts Black wins %(won)d%% of the rounds."
        ),
    ),
}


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
            is_whites = self.findings.proved_winner is Result.WHITE
            return gettext("Solved: White wins") if is_whites else gettext("Solved: Black wins")
        is_lopsided = self.verdict is Verdict.LOPSIDED
        return gettext("Best as a match") if is_lopsided and self.recommends_a_match else ""

    @property
    def verdict_in_words(self) -> str:
        if not (self.verdict and self.experts):
            return ""
        white, draw, black = self.experts.percentages.values()
        for_white, for_black = _VERDICTS[self.verdict]
        sentence = for_white if self.experts.whites_lead > 0 else for_black
        return sentence % {"won": max(white, black), "lost": min(white, black), "drawn": draw}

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
            next(str(word) for lead, word in _SKILL_MATTERS if won - lost >= lead), won, lost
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
