"""A whole round's review: the turning point, and the remarks on the round and on each move."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.coaching import remarks
from engine.coaching.assessment import Assessment
from engine.coaching.reasons.telling import Note, Point, Remark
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

    def on_move(self, ply: int) -> list[Remark]:
        if ply < self.given_moves:
            return []
        found, side = self.assessments[ply], Side.to_move_after(ply)
        said = remarks.on_move(found)
        if not (found.better and found.best.is_loss):
            return said
        if not self._never_had_a_chance(side):
            eased, shortened = Point.EASED, Point.SHORTENED
        elif self.given_moves:
            eased, shortened = Point.EASED_FROM_SET_UP, Point.SHORTENED_FROM_SET_UP
        else:
            eased, shortened = Point.EASED_FROM_START, Point.SHORTENED_FROM_START
        return [Note(eased if found.is_eased else shortened, side), *said]

    def summary(self) -> list[Note]:
        match self.story:
            case Story.NO_MOVES:
                return [Note(Point.NO_MOVES)]
            case Story.NO_LOSER:
                return self._of_missed_wins()
            case Story.STOPPED_EARLY:
                states = {Outcome.WIN: Point.STOPPED_WINNING, Outcome.DRAW: Point.STOPPED_DRAWING}
                point = states.get(self._prospect() or Outcome.LOSS, Point.STOPPED_UNPROVED)
                return [Note(point, self.loser)]
            case Story.LOST_FROM_THE_START:
                point = Point.LOST_FROM_SET_UP if self.given_moves else Point.LOST_FROM_START
                said = [Note(point, self.loser)]
                if self.turning_point is not None:
                    return [*said, Note(Point.BECAME_EASIER)]
                return [*said, Note(Point.NO_LONGER_DEFENCE)] if self.game.result else said
            case Story.UNCLEAR:
                return [Note(Point.NO_LOSING_MOVE, self.loser)]
        return [self._of_the_last_chance()]

    def name_of(self, ply: int) -> str:
        return f"{ply // 2 + 1}{'…' if ply % 2 else '.'} {self.game.landed[ply]}"

    def _of_the_last_chance(self) -> Note:
        decisive, lesson = self.decisive_move or 0, self.turning_point
        is_proved = self.assessments[decisive].is_proved
        if lesson is None or lesson == decisive:
            point = Point.LAST_CHANCE if is_proved else Point.LIKELY_LAST_CHANCE
            return Note(point, self.loser, (self.name_of(decisive),))
        point = Point.LAST_CHANCE_AND_LESSON if is_proved else Point.LIKELY_LAST_CHANCE_AND_LESSON
        return Note(point, self.loser, (self.name_of(decisive), self.name_of(lesson)))

    def _never_had_a_chance(self, side: Side) -> bool:
        return all(found.best.is_loss for found in self.played_by(side).values())

    def _prospect(self) -> Outcome | None:
        """What the final position is proved to hold for the loser."""
        last = self.game.ply - 1
        outcome = self.assessments[last].played.outcome
        if Side.to_move_after(last) is self.loser or outcome in (Outcome.DRAW, None):
            return outcome
        return Outcome.LOSS if outcome is Outcome.WIN else Outcome.WIN

    def _of_missed_wins(self) -> list[Note]:
        missed = {
            side: [ply for ply, found in self.played_by(side).items() if _lets_a_win_go(found)]
            for side in Side
        }
        said = [
            Note(Point.LAST_MISSED_WIN, side, (self.name_of(plies[-1]),))
            for side, plies in missed.items()
            if plies
        ]
        is_proved = all(found.is_proved for found in self.assessments.values())
        return said or [Note(Point.NO_WIN_MISSED if is_proved else Point.NO_MISSED_WIN_FOUND)]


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
