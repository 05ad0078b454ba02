"""Both searches behind one face."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from engine.lines.searcher import LineSearcher
from engine.models import AnyModel
from engine.models.patterns import PatternModel
from engine.patterns.searcher import GuidedSearcher
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.search.limits import Estimate, Limits


class Searcher(LineSearcher):
    """It hands a question that comes with a pattern model to the guided search."""

    @cached_property
    def guided(self) -> GuidedSearcher:
        return GuidedSearcher()

    def best(
        self,
        position: Position,
        nudges: Mapping[Square, int],
        model: AnyModel | None,
        limits: Limits,
    ) -> Estimate:
        if isinstance(model, PatternModel):
            return self.guided.best(position, nudges, model, limits)
        return super().best(position, nudges, model, limits)

    def rate(
        self, position: Position, squares: Sequence[Square], model: AnyModel | None, limits: Limits
    ) -> list[Estimate]:
        if isinstance(model, PatternModel):
            return self.guided.rate(position, squares, model, limits)
        return super().rate(position, squares, model, limits)
