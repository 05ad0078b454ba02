import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from computer.management.arguments import a_format
from engine.laboratory import testing
from engine.laboratory.figures import Figures
from engine.rules.formats import Format
from engine.starting_models.shelf import starting_model
from games.formats import catalog
from laboratory import shipped
from laboratory.report import Report
from laboratory.trials import findings_for, preset_findings

_HEAD = (
    "| Game | Format | Beginners | Experts | Plies | Matches decided | Skill | Verdict |\n"
    "|---|---|---|---|---|---|---|---|\n"
)
_TABLE_IN_PAGE = re.compile(rf"{re.escape(_HEAD)}(\|.*\n)*")


class Command(BaseCommand):
    help = "Test the presets that have no figures yet, and write the figures that the site shows."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--afresh", action="store_true", help="test every preset again")
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument(
            "--page", type=Path, help="also rewrite the table in this Markdown page"
        )
        choice.add_argument(
            "--candidates",
            type=a_format,
            nargs="+",
            default=[],
            metavar="FORMAT",
            help="print the figures of these formats instead, and write nothing",
        )

    def handle(
        self, *args: Any, afresh: bool, page: Path | None, candidates: list[Format], **options: Any
    ) -> None:
        if page and not (page.is_file() and _TABLE_IN_PAGE.search(page.read_text())):
            raise CommandError(f"{page} is not a page with a table of the presets.")
        self.stdout.write(_HEAD)
        rows = []
        for format in candidates or [game.format for game in catalog.PRESETS]:
            findings = findings_for(format) if afresh or candidates else preset_findings(format)
            findings.looks_nearby = False
            testing.carry_on(findings, starting_model)
            if not candidates:
                shipped.FINDINGS.put(format, findings.to_json())
            rows.append(_row(Report(findings)))
            self.stdout.write(rows[-1])
        if page:
            page.write_text(_TABLE_IN_PAGE.sub(_HEAD + "".join(rows), page.read_text()))


def _row(report: Report) -> str:
    beginners, experts, skill = report.beginners, report.experts, report.skill
    assert beginners
    assert experts
    assert skill
    cells = (
        catalog.named_format(experts.format).name,
        f"`{experts.format}`",
        _results(beginners),
        _results(experts),
        experts.typical_plies,
        f"{report.matches_decided}%",
        f"{skill.won}–{skill.lost}",
        report.verdict,
    )
    return f"| {' | '.join(map(str, cells))} |\n"


def _results(figures: Figures) -> str:
    return f"{'–'.join(map(str, figures.percentages.values()))} ± {figures.margin}"
