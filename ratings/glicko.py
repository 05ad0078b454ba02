"""Glicko-2 on the scale that people read. The library does the arithmetic of a rating period."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self

from glicko2.math import mu_to_rating, phi_to_rd, rating_to_mu, rd_to_phi, update_rating

NEW_DEVIATION = 350
ESTABLISHED_DEVIATION = 110
# At this pace a regular player's rating turns provisional after about a year away.
IDLE_PERIOD = timedelta(days=5)


@dataclass(frozen=True, slots=True)
class Skill:
    value: float = 1500
    deviation: float = NEW_DEVIATION
    volatility: float = 0.06

    def __str__(self) -> str:
        return f"{round(self.value)}{'' if self.is_established else '?'}"

    @property
    def is_established(self) -> bool:
        return self.deviation <= ESTABLISHED_DEVIATION

    @property
    def stays_established_for(self) -> timedelta:
        """Without playing. Negative if it is provisional."""
        room = ESTABLISHED_DEVIATION**2 - self.deviation**2
        return IDLE_PERIOD * (room / phi_to_rd(self.volatility) ** 2)

    def after(self, results: Iterable[tuple["Skill", float]]) -> Self:
        """One rating period, given each opponent and the points (1, ½ or 0) scored against them."""
        mu, phi, sigma = update_rating(
            rating_to_mu(self.value),
            rd_to_phi(self.deviation),
            self.volatility,
            [(rating_to_mu(who.value), rd_to_phi(who.deviation), score) for who, score in results],
        )
        return type(self)(mu_to_rating(mu), min(phi_to_rd(phi), NEW_DEVIATION), sigma)

    def rested(self, idle: timedelta) -> Self:
        """Less certain for the time away: the paper's step for an idle period, in fractions."""
        growth = phi_to_rd(self.volatility) ** 2 * max(idle / IDLE_PERIOD, 0)
        return replace(self, deviation=min(math.sqrt(self.deviation**2 + growth), NEW_DEVIATION))
