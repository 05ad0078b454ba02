from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from computer.management.arguments import a_format
from engine.laboratory import seeking
from engine.laboratory.figures import Figures
from engine.laboratory.openings import OpeningSearch
from engine.rules.formats import Format
from engine.starting_models.shelf import starting_model
from laboratory import shipped

_SECONDS_BETWEEN_WRITES = 30


class Command(BaseCommand):
    help = "Find the even openings that ship with the site. It goes on from what is in their file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("formats", type=a_format, nargs="+", metavar="FORMAT")
        parser.add_argument("--wanted", type=int, default=8, help="stop at this many openings")
        parser.add_argument("--moves", type=int, default=16_000, help="or after this many moves")

    def handle(
        self, *args: Any, formats: list[Format], wanted: int, moves: int, **options: Any
    ) -> None:
        for format in formats:
            limits = {"wanted": max(wanted, 1), "allowance": max(moves, 1)}
            search = OpeningSearch.from_json(format, shipped.OPENINGS.get(format) | limits)
            while not search.is_over:
                seeking.carry_on(search, starting_model(format), _SECONDS_BETWEEN_WRITES)
                shipped.OPENINGS.put(format, search.to_json())
            self.stdout.write(f"{format}: {len(search.even)} of {search.proposals} were even.")
            for opening in search.even:
                shares = Figures(format, opening.endings).percentages.values()
                self.stdout.write(f"  {' '.join(opening.moves)}: {'–'.join(map(str, shares))}")
