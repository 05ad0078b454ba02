import json
import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from computer.learning import store
from computer.management.arguments import a_format
from engine.laboratory import testing
from engine.laboratory.figures import Figures
from engine.rules.formats import Format
from games.formats import catalog
from laboratory.findings import TABLE, findings_for
from laboratory.report import Report

_HEAD = (
    "| Game | Format | Beginners | Experts | Plies | Matches decided | Skill | Verdict |\n"
    "|---|---|---|---|---|---|---|---|\n"
)
_TABLE_IN_PAGE = re.compile(rf"{re.escape(_HEAD)}(\|.*\n)*")


class Command(BaseCommand):
    help = "Test the presets in the laboratory, and write the figures that the site shows for them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument(
            "--page", type=Path, help="also rewrite the table in this Markdown page"
        )
        choice.add_argument(
            "--candidates",
            type=a_format,
            nargs="+",
            metavar="FORMAT",
            help="print the figures of these formats instead, and write nothing",
        )

    def handle(
        self, *args: Any, page: Path | None, candidates: list[Format] | None, **options: Any
    ) -> None:
        if page and not (page.is_file() and _TABLE_IN_PAGE.search(page.read_text())):
            raise CommandError(f"{page} is not a page with a table of the presets.")
        self.stdout.write(_HEAD)
        lines, rows = [], []
        for format in candidates or [game.format for game in catalog.PRESETS]:
            findings = findings_for(format, looks_nearby=False)
            testing.carry_on(findings, store.current_model)
            lines.append(f'"{format}":{json.dumps(findings.to_json(), separators=(",", ":"))}')
            rows.append(_row(Report(findings)))
            self.stdout.write(rows[-1])
        if not candidates:
            TABLE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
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
