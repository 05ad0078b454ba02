"""The numbers that training follows."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Method:
    nodes: int = 100  # searched for each move, at first
    nodes_doubled_after: float = 750_000  # positions
    opening: int = 5  # a game starts with up to so many random moves
    daring: float = 0.1  # the chance that a later move is an experiment
    trace: float = 0.7  # λ
    heed: float = 0.15  # a tutor's share of each target, at first
    heed_halved_after: float = 400_000  # positions
    new_positions: int = 1024  # played in each step
    batches: int = 12  # learned from in each step
    batch: int = 256
    recent_share: float = 0.5  # of the games so far, which are the ones learned from
    rate: float = 0.003
    rate_halved_after: float = 500_000  # positions
    # A model that goes on has none of its old games, and would learn its first new ones by heart.
    full_rate_after: float = 20_000  # new positions
    decay: float = 0.01
    # The policy's error counts for this share of the value's. Where White always wins and only the
    # length is in doubt, the value's errors are small, and a fixed weight would drown them.
    policy_share: float = 0.25
    smoothing: float = 0.005  # the model is a moving average of the weights, which is steadier

    def nodes_after(self, positions: int) -> int:
        return round(self.nodes * _growth(positions / self.nodes_doubled_after))

    def heed_after(self, positions: int) -> float:
        return self.heed / (1 + positions / self.heed_halved_after)

    def rate_after(self, positions: int, new_positions: int) -> float:
        caution = min(new_positions / min(self.full_rate_after, max(positions, 1)), 1)
        return self.rate * caution / _growth(positions / self.rate_halved_after)


def _growth(doublings: float) -> float:
    return math.sqrt(1 + 3 * doublings)
