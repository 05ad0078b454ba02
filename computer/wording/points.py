"""What is said beside the reasons: of a better move, in a hint, and of a whole round."""

from django.utils.translation import gettext_lazy as _

from computer.wording.sentence import Sentence, Sided
from engine.coaching.reasons.telling import Point

POINTS: dict[Point, Sentence] = {
    # Translators: move is a square, such as d4.
    Point.WOULD_HAVE_WON: _("%(move)s would have won."),
    Point.WOULD_HAVE_DRAWN: _("%(move)s would have held the draw."),
    Point.WOULD_HAVE_LASTED: _("%(move)s would have held out longer."),
    Point.SEEMS_TO_LAST: _("%(move)s seems to hold out longer."),
    Point.LOOKS_BETTER: _("%(move)s looks better."),
    Point.LETS_TAKE: Sided(
        # Translators: move is a square, such as d4.
        _("This lets White take %(move)s."),
        _("This lets Black take %(move)s."),
    ),
    Point.CAN_TAKE: Sided(
        _("White can then take %(move)s."),
        _("Black can then take %(move)s."),
    ),
    Point.LONG_FIGHT: _("A long fight follows."),
    Point.EASED_FROM_START: Sided(
        _("White was lost from the start against perfect play, but this makes it easy."),
        _("Black was lost from the start against perfect play, but this makes it easy."),
    ),
    Point.EASED_FROM_SET_UP: Sided(
        _(
            "White was lost from the position that was set up against perfect play, but this "
            "makes it easy."
        ),
        _(
            "Black was lost from the position that was set up against perfect play, but this "
            "makes it easy."
        ),
    ),
    Point.EASED: Sided(
        _("White was already lost against perfect play, but this makes it easy."),
        _("Black was already lost against perfect play, but this makes it easy."),
    ),
    Point.SHORTENED_FROM_START: Sided(
        _("White was lost from the start against perfect play, but this shortens the fight."),
        _("Black was lost from the start against perfect play, but this shortens the fight."),
    ),
    Point.SHORTENED_FROM_SET_UP: Sided(
        _(
            "White was lost from the position that was set up against perfect play, but this "
            "shortens the fight."
        ),
        _(
            "Black was lost from the position that was set up against perfect play, but this "
            "shortens the fight."
        ),
    ),
    Point.SHORTENED: Sided(
        _("White was already lost against perfect play, but this shortens the fight."),
        _("Black was already lost against perfect play, but this shortens the fight."),
    ),
    Point.ALL_LOSE: _("Every move loses against best play."),
    Point.ALL_LOSE_SOONER: _("Every move loses against best play, and this one holds out longest."),
    Point.TRAP: _("Beware of %(move)s."),
    Point.WAITING_MOVE: _("It is a waiting move: it builds towards no line."),
    Point.NO_MOVES: _("No move was played in this round, so there is nothing to judge."),
    Point.STOPPED_WINNING: Sided(
        _(
            "The board did not decide this round: when it ended, White could still have "
            "forced a win."
        ),
        _(
            "The board did not decide this round: when it ended, Black could still have "
            "forced a win."
        ),
    ),
    Point.STOPPED_DRAWING: Sided(
        _(
            "The board did not decide this round: when it ended, White could still have held "
            "the draw."
        ),
        _(
            "The board did not decide this round: when it ended, Black could still have held "
            "the draw."
        ),
    ),
    Point.STOPPED_UNPROVED: Sided(
        _(
            "The board did not decide this round: when it ended, no forced win against White "
            "was found."
        ),
        _(
            "The board did not decide this round: when it ended, no forced win against Black "
            "was found."
        ),
    ),
    Point.LOST_FROM_START: Sided(
        _("White was lost from the start: Black never let the win go."),
        _("Black was lost from the start: White never let the win go."),
    ),
    Point.LOST_FROM_SET_UP: Sided(
        _("White was lost from the position that was set up: Black never let the win go."),
        _("Black was lost from the position that was set up: White never let the win go."),
    ),
    # Translators: “it” is the opponent’s win.
    Point.BECAME_EASIER: _("The turning point is where it became easier."),
    # Translators: That is, no defence that would have lasted longer.
    Point.NO_LONGER_DEFENCE: _("No longer defence was found."),
    Point.NO_LOSING_MOVE: Sided(
        _("No single move of White’s was found to lose the round."),
        _("No single move of Black’s was found to lose the round."),
    ),
    Point.LAST_CHANCE: Sided(
        # Translators: move is numbered, as in “2… e2”.
        _("Against perfect play, White’s last chance went with %(move)s."),
        _("Against perfect play, Black’s last chance went with %(move)s."),
    ),
    Point.LIKELY_LAST_CHANCE: Sided(
        _("It seems that White’s last chance went with %(move)s."),
        _("It seems that Black’s last chance went with %(move)s."),
    ),
    Point.LAST_CHANCE_AND_LESSON: Sided(
        # Translators: move and second are moves, as in “2… e2”.
        _(
            "Against perfect play, White’s last chance went with %(move)s, but %(second)s has "
            "the plainer lesson."
        ),
        _(
            "Against perfect play, Black’s last chance went with %(move)s, but %(second)s has "
            "the plainer lesson."
        ),
    ),
    Point.LIKELY_LAST_CHANCE_AND_LESSON: Sided(
        _(
            "It seems that White’s last chance went with %(move)s, but %(second)s has the "
            "plainer lesson."
        ),
        _(
            "It seems that Black’s last chance went with %(move)s, but %(second)s has the "
            "plainer lesson."
        ),
    ),
    Point.LAST_MISSED_WIN: Sided(
        _("White last let a win go with %(move)s."),
        _("Black last let a win go with %(move)s."),
    ),
    Point.NO_WIN_MISSED: _("Neither side let a win go."),
    Point.NO_MISSED_WIN_FOUND: _("No missed win was found."),
}
