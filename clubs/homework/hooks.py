"""Where homework and the grid plug into the apps below them."""

from typing import Any

from accounts.holdings import HOLDINGS
from clubs.homework import disclosures, rounds, ticking
from clubs.homework.holdings import HomeworkHoldings
from clubs.homework.views.homework import home_panel
from common.disclosures import register
from computer import my_level
from computer.views import REMARKS
from games.models import Round
from games.play.signals import round_finished
from games.views.panels import HOME_PANELS
from studies import reviews
from studies.course import finishing
from studies.puzzles import attempts


def connect() -> None:
    """Called once, when the app is ready."""
    register(disclosures.what_is_kept)
    HOLDINGS.append(HomeworkHoldings())
    HOME_PANELS.insert(0, home_panel)
    REMARKS.append(ticking.remark_on)
    round_finished.connect(_note_round)
    my_level.placed.connect(rounds.follow_level)
    finishing.finished.connect(ticking.note_study)
    attempts.solved.connect(ticking.note_puzzle)
    attempts.answer_shown.connect(ticking.note_shown_answer)


def _note_round(round: Round, **kwargs: Any) -> None:
    if rounds.file_finished(round):
        ticking.note_round(round)
        if round.result:  # so that the grid is ready when the coach opens it
            reviews.ask_in_background([round], asker=round.white_id or round.black_id)
