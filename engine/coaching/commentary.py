"""A whole round's review: the turning point, and the words for the round and for each move."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.coaching import remarks
from engine.coaching.assessment import Assessment
from engine.rules.position import Position, Side
from engine.solver.scores import Outcome


class Story(StrEnum):
    """How the round went, for its loser."""

    MISTAKE = "mistake"  # a move lost it
    LOST_FROM_THE_START = "lost_from_the_start"
    STOPPED_EARLY = "stopped_early"  # it ended, as by resignation, before it was proved lost
    UNCLEAR = "unclear"  # it was lost on the board, but no move is proved to have lost it
    NO_LOSER = "no_loser"
    NO_MOVES = "no_moves"


@dataclass(frozen=True)
class Commentary:
    game: Position
    assessments: Mapping[int, Assessment]  # by ply, from 0; the loser's are enough for a lesson
    loser: Side | None
    given_moves: int = 0  # an opening or a chosen position, and so nobody's errors

    def played_by(self, side: Side | None) -> dict[int, Assessment]:
        return {
            ply: found
            for ply, found in sorted(self.assessments.items())
            if ply >= self.given_moves and Side.to_move_after(ply) is side
        }

    @property
    def story(self) -> Story:
        if self.game.ply <= self.given_moves:
            return Story.NO_MOVES
        if self.loser is None:
            return Story.NO_LOSER
        moves = self.played_by(self.loser).values()
        if not self.game.result and self._prospect() is not Outcome.LOSS:
            return Story.STOPPED_EARLY
        if self._never_had_a_chance(self.loser):
            return Story.LOST_FROM_THE_START
        is_lost = any(found.is_fatal or found.mark.is_mistake for found in moves)
        return Story.MISTAKE if is_lost else Story.UNCLEAR

    @property
    def decisive_move(self) -> int | None:
        """The loser's last mistake."""
        moves = self.played_by(self.loser).items()
        errors = (ply for ply, found in moves if found.is_fatal or found.mark.is_mistake)
        return max(errors, default=None)

    @property
    def turning_point(self) -> int | None:
        """The ply, from 0, of the move that the loser can learn most from."""
        moves = {ply: found for ply, found in self.played_by(self.loser).items() if found.better}
        return max(moves, key=lambda ply: _worth(moves[ply], ply), default=None)

    def words(self, ply: int) -> list[str]:
        if ply < self.given_moves:
            return []
        found, side = self.assessments[ply], Side.to_move_after(ply)
        said = remarks.on_move(found, self.game.format)
        if not (found.better and found.best.is_loss):
            return said
        lost = f"lost from {self._start}" if self._never_had_a_chance(side) else "already lost"
        effect = "makes it easy" if found.is_eased else "shortens the fight"
        return [f"{side.title()} was {lost} against perfect play, but this {effect}.", *said]

    def summary(self) -> str:
        loser, winner = (self.loser.title(), self.loser.other.title()) if self.loser else ("", "")
        match self.story:
            case Story.NO_MOVES:
                return "No move was played in this round, so there is nothing to judge."
            case Story.NO_LOSER:
                return self._of_missed_wins()
            case Story.STOPPED_EARLY:
                state = {
                    Outcome.WIN: f"{loser} could still have forced a win",
                    Outcome.DRAW: f"{loser} could still have held the draw",
                }.get(self._prospect() or Outcome.LOSS, f"no forced win against {loser} was found")
                return f"The board did not decide this round: when it ended, {state}."
            case Story.LOST_FROM_THE_START:
                said = f"{loser} was lost from {self._start}: {winner} never let the win go."
                if self.turning_point is not None:
                    return f"{said} The turning point is where it became easier."
                return f"{said} No longer defence was found." if self.game.result else said
            case Story.UNCLEAR:
                return f"No single move of {loser}’s was found to lose the round."
        decisive = self.decisive_move or 0
        likely = (
            "Against perfect play," if self.assessments[decisive].is_proved else "It seems that"
        )
        said = f"{likely} {loser}’s last chance went with {self.name_of(decisive)}"
        if self.turning_point in (decisive, None):
            return f"{said}."
        return f"{said}, but {self.name_of(self.turning_point or 0)} has the plainer lesson."

    def name_of(self, ply: int) -> str:
        return f"{ply // 2 + 1}{'…' if ply % 2 else '.'} {self.game.landed[ply]}"

    @property
    def _start(self) -> str:
        return "the position that was set up" if self.given_moves else "the start"

    def _never_had_a_chance(self, side: Side) -> bool:
        return all(found.best.is_loss for found in self.played_by(side).values())

    def _prospect(self) -> Outcome | None:
        """What the final position is proved to hold for the loser."""
        last = self.game.ply - 1
        outcome = self.assessments[last].played.outcome
        if Side.to_move_after(last) is self.loser or outcome in (Outcome.DRAW, None):
            return outcome
        return Outcome.LOSS if outcome is Outcome.WIN else Outcome.WIN

    def _of_missed_wins(self) -> str:
        missed = {
            side: [ply for ply, found in self.played_by(side).items() if _lets_a_win_go(found)]
            for side in Side
        }
        said = [
            f"{side.title()} last let a win go with {self.name_of(plies[-1])}."
            for side, plies in missed.items()
            if plies
        ]
        is_proved = all(found.is_proved for found in self.assessments.values())
        nothing = "Neither side let a win go." if is_proved else "No missed win was found."
        return " ".join(said) or nothing


def _lets_a_win_go(found: Assessment) -> bool:
    return found.best.is_win and not found.played.is_win


def _worth(found: Assessment, ply: int) -> tuple[int, bool, float]:
    """Sorts the errors with most to teach last.

    A mistake that a learner could have seen comes first, and the latest of those. Only if every
    mistake is too deep for that does a blunder in a lost position teach more.
    """
    is_plain = found.sequel.is_plain or (found.missed_more and found.better_line.is_plain)
    is_explained = bool(found.sequel.reasons) or found.missed_more
    is_proved_error = found.is_fatal or _lets_a_win_go(found)
    if is_proved_error and is_plain:
        return 4, True, ply
    if found.is_eased and is_plain:
        return 3, True, found.best.moves / found.played.moves
    if is_proved_error and is_explained:
        return 2, True, ply
    if found.best.is_loss:
        return int(is_explained), False, found.moves_thrown_away
    return int(is_explained), True, found.best.expectation - found.played.expectation
