"""Training a line model, of file version 1. The site itself trains only pattern models."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.compiled.jit import new_record
from engine.learning.batch import BATCH_LAYOUT
from engine.learning.descent import descend
from engine.learning.selfplay import self_play
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.layout import CELL_FEATURES, CROSSINGS, SITUATIONS, Layout, layout_of
from engine.search.model import Floats, Model
from engine.search.searcher import UNLIMITED, Limits, Searcher
from engine.search.workspace import HIDDEN

RATE = 0.012
RATE_HALVED_AFTER = 3_000_000  # positions
DEPTH = 1
EXPLORATION = 0.08
TRACE = 0.6
OPENING = 12
SMOOTHING = 0.03  # the model is a moving average of the weights, which is steadier than the latest
_HEADS = ("head_bias", "head_weights", "head_terms")
_STARTS_FROM_A_ROUND = 12
_KIND_RATE = 0.3
_TYPICAL_FEATURES = 50  # where positions have more, each takes a smaller step
_FEW_LINES = 100


def feature_kinds(layout: Layout) -> NDArray[np.uint8]:
    """Each feature's kind: what it is, apart from where.

    Kind 0, an empty line, never occurs. The last kind holds the features that have no place.
    """
    lines = [
        slant * layout.slots + slot for *_, slant in layout.lines for slot in range(layout.slots)
    ]
    lines = [kind if kind % layout.slots else 0 for kind in lines]
    first = 4 * layout.slots
    cells = [first + feature for feature in range(CELL_FEATURES)] * layout.cell_count
    return np.array(lines + cells + [first + CELL_FEATURES] * (SITUATIONS + CROSSINGS), np.uint8)


def blank_model(format: Format, rng: np.random.Generator) -> Model:
    """A model that plays almost as the plain evaluation does."""
    layout = layout_of(format)
    kinds = feature_kinds(layout)
    # Noise sets the hidden units apart. But each row must unlearn its own, which takes too long
    # on a large board, so there the rows that are shared carry most of it.
    noise = 0.03 * min(_FEW_LINES / len(layout.lines), 1) ** 2
    rows = rng.normal(0, noise, (layout.feature_count, HIDDEN)).astype(np.float32)
    shared_rows = rng.normal(0, 0.01, (kinds.max() + 1, HIDDEN)).astype(np.float32)
    rows[kinds == 0] = shared_rows[[0, -1]] = 0
    # Every phase starts alike, with the sign turned for Black, so they pull the same way.
    signs = np.array([[1 - 2 * side] for side in layout.movers], np.float32)
    return Model(
        format,
        rows=rows + shared_rows[kinds],
        shared_rows=shared_rows,
        head_bias=np.zeros((layout.phase_count, HIDDEN), np.float32),
        head_weights=signs * np.resize(np.array([0.15, -0.15], np.float32), HIDDEN),
        head_terms=np.tile(np.array([0, 1], np.float32), (layout.phase_count, 1)),
    )


def _rarity(in_a_position: NDArray[np.number]) -> NDArray[np.float64]:
    return np.asarray((in_a_position + 0.5) ** -1.5)


class Trainer:
    def __init__(self, format: Format, start: Model | None = None, seed: int | None = None) -> None:
        self.format = format
        self._rng = np.random.default_rng(seed)
        self._searcher = Searcher()
        self._kinds = feature_kinds(layout_of(format))
        self._batch = batch = new_record(BATCH_LAYOUT)
        start = start or blank_model(format, self._rng)
        self.games, self.positions, self.error = start.games, start.positions, 0.0
        self._batches = 0
        self._weights: dict[str, Floats] = {}
        starting = {name: getattr(start, name) for name in ("shared_rows", *_HEADS)}
        starting["own_rows"] = start.rows - start.shared_rows[self._kinds]
        for name, values in starting.items():
            self._weights[name] = np.asarray(batch[name])[: len(values)]
            self._weights[name][:] = values
        self._average = {name: values.copy() for name, values in starting.items()}
        batch["kind_of"][: len(self._kinds)] = self._kinds
        batch["kinds"] = len(start.shared_rows)
        self._searcher.work["dice"] = self._rng.integers(1 << 62)

    @property
    def model(self) -> Model:
        return self._assemble(self._average)

    def step(self, rounds: Sequence[Position] = ()) -> None:
        """Learn from one batch, which starts with positions from `rounds`.

        A round supplies positions only. Self-play decides what they are worth,
        so a round that was lost on purpose teaches nothing false.
        """
        batch, latest = self._batch, self._assemble(self._weights)
        batch["samples"] = 0
        for played in rounds:
            plies = self._rng.permutation(played.ply)[:_STARTS_FROM_A_ROUND]
            for ply in plies:
                self._play(played.rewound(ply), latest, games=1, opening=0)
        self._play(Position(self.format), latest, games=UNLIMITED, opening=OPENING)
        self._balance_rates()
        rate = RATE / (1 + 3 * self.positions / RATE_HALVED_AFTER) ** 0.5
        self.error = descend(batch, self._rng.permutation(batch["samples"]), rate)
        self.positions += int(batch["samples"])
        self._batches += 1
        share = max(SMOOTHING, 3 / (self._batches + 2))
        for name, average in self._average.items():
            average += share * (self._weights[name] - average)

    def _balance_rates(self) -> None:
        """Rare features take long steps. One that a position has many times would swamp them."""
        batch, kinds = self._batch, self._kinds
        entries = batch["entries"][: batch["starts"][batch["samples"]]]
        in_a_position = np.bincount(entries, minlength=len(kinds)) / max(batch["samples"], 1)
        placeless = batch["kinds"] - 1
        kind_rates = _KIND_RATE * _rarity(np.bincount(kinds, in_a_position))
        batch["kind_rates"][:placeless] = kind_rates[:placeless]
        usual = _TYPICAL_FEATURES / max(in_a_position.sum(), _TYPICAL_FEATURES)
        row_rates = np.where(kinds == placeless, _rarity(in_a_position), usual)
        batch["row_rates"][: len(kinds)] = row_rates

    def _play(self, start: Position, model: Model, games: int, opening: int) -> None:
        phase = self._searcher.load(start, model, Limits())
        work = self._searcher.work
        self.games += self_play(work, self._batch, phase, games, DEPTH, opening, EXPLORATION, TRACE)

    def _assemble(self, weights: dict[str, Floats]) -> Model:
        return Model(
            self.format,
            rows=weights["own_rows"] + weights["shared_rows"][self._kinds],
            games=self.games,
            positions=self.positions,
            **{name: weights[name].copy() for name in ("shared_rows", *_HEADS)},
        )
