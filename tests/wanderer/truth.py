"""What the server knows, read from its database and not from the pages under test."""

import sqlite3
from contextlib import closing
from typing import Any

from django.core import signing

from tests.harness.sites import Site

_TURNS = """
    SELECT id, room_code, clock FROM games_round
    WHERE ending = '' AND room_code != ''
    AND ? = CASE json_array_length(moves) % 2 WHEN 0 THEN white_id ELSE black_id END
"""
_PLAYED = "SELECT count(*) FROM games_round WHERE json_array_length(moves) > given_moves AND "
_GROUND = {
    "rooms": _PLAYED + "room_code != ''",
    "matches": _PLAYED + "leg > 0",
    "challenges": "SELECT count(*) FROM rooms_challenge WHERE status = 'accepted'",
    "event boards": "SELECT count(*) FROM events_pairing",
    "finished rounds": _PLAYED + "ending != ''",
}


def boards_awaiting(site: Site, session_key: str) -> dict[str, str]:
    """The live rooms where it is the turn of this browser's player: each one's path and round."""
    turns = _ask(site, _TURNS, _player_of(site, session_key))
    return {f"/r/{code}/": round for round, code, clock in turns if not clock.endswith("d")}


def ground_covered(site: Site) -> dict[str, int]:
    return {name: _ask(site, query)[0][0] for name, query in _GROUND.items()}


def _player_of(site: Site, session_key: str) -> int | None:
    stored = _ask(site, "SELECT session_data FROM django_session WHERE session_key=?", session_key)
    if not stored:
        return None
    key = (site.folder / "data" / "secret_key").read_text()
    salt = "django.contrib.sessions.SessionStore"
    session = signing.loads(stored[0][0], key=key, salt=salt, fallback_keys=[])
    account = session.get("_auth_user_id")
    players = _ask(site, "SELECT id FROM accounts_player WHERE user_id = ?", account)
    player: int | None = players[0][0] if players else session.get("guest")
    return player


def _ask(site: Site, query: str, *values: object) -> list[Any]:
    address = (site.folder / "data" / "plumbline.sqlite3").as_uri() + "?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute(query, values).fetchall()
