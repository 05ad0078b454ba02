"""What a round needs of the computer. The `computer` app, which is above this one, supplies it."""

from collections.abc import Callable
from typing import Any, Protocol

from accounts.models import Player
from engine.rules.formats import Format
from games.models import Round


class _AskForHint(Protocol):
    def __call__(self, *, round: Round, asker: object) -> None: ...


class _WithdrawHint(Protocol):
    def __call__(self, *, round_id: str, version: int, asker: object) -> None: ...


class _Seat:
    level_for: Callable[[Player | None, Format | str], int]
    ask_for_hint: _AskForHint
    word_hint: Callable[[dict[str, Any]], dict[str, Any]]  # in the reader's language
    withdraw_hint: _WithdrawHint


SEAT = _Seat()
