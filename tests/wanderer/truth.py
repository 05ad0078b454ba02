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
_SESSION = """
    SELECT session_data FROM django_session
    WHERE session_key = ? AND expire_date > strftime('%Y-%m-%d %H:%M:%f')
"""
_CLUBS = """
    SELECT club_id FROM (
        SELECT club_id, player_id FROM clubs_member UNION SELECT club_id, player_id FROM clubs_coach
    ) WHERE player_id = ?
"""
_MET_STRANGERS = """
    SELECT round.id FROM games_round AS round
    JOIN accounts_player AS card ON card.id IN (white_id, black_id)
    JOIN accounts_player AS other ON other.id IN (white_id, black_id)
    WHERE card.id = ? AND card.circle != '' AND round.ending = ''
    AND other.user_id IS NULL AND other.circle != card.circle
"""
_PLAYED = "SELECT count(*) FROM games_round WHERE json_array_length(moves) > given_moves AND "
# By their rooms, as a card's challenges go when it is signed out.
_CLUB_CHALLENGES = """
    SELECT count(*) FROM rooms_room WHERE circle != ''
    AND NOT EXISTS (SELECT 1 FROM events_pairing WHERE room_id = rooms_room.code)
"""
_BOARDS = "SELECT count(*) FROM events_pairing JOIN events_event ON code = event_id WHERE "
_GROUND = {
    "rooms": _PLAYED + "room_code != ''",
    "matches": _PLAYED + "leg > 0",
    "challenges": "SELECT count(*) FROM rooms_challenge WHERE status = 'accepted' AND circle = ''",
    "event boards": _BOARDS + "circle = ''",
    "club challenges": _CLUB_CHALLENGES,
    "club events": "SELECT count(*) FROM events_event WHERE status != 'open' AND circle != ''",
    "club rounds": "SELECT count(*) FROM clubs_clubround",
    "finished rounds": _PLAYED + "ending != ''",
}


def boards_awaiting(site: Site, session_key: str) -> dict[str, str]:
    """The live rooms where it is the turn of this browser's player: each one's path and round."""
    turns = _ask(site, _TURNS, _player_of(site, session_key))
    return {f"/r/{code}/": round for round, code, clock in turns if not clock.endswith("d")}


def ground_covered(site: Site) -> dict[str, int]:
    return {name: _ask(site, query)[0][0] for name, query in _GROUND.items()}


def clubs_of(site: Site, session_key: str) -> set[str]:
    return {code for (code,) in _ask(site, _CLUBS, _player_of(site, session_key))}


def card_in_use(site: Site, session_key: str) -> str:
    """The name on the card that this browser is signed in with, if it is."""
    query = "SELECT guest_name FROM accounts_player WHERE id = ? AND circle != ''"
    return "".join(name for (name,) in _ask(site, query, _player_of(site, session_key)))


def card_holders(site: Site) -> dict[str, str]:
    """Each one's name and club."""
    return dict(_ask(site, "SELECT guest_name, circle FROM accounts_player WHERE circle != ''"))


def rounds_with_strangers(site: Site, session_key: str) -> list[str]:
    """Those in play between this browser's card and a guest, or a card of another club."""
    return [round for (round,) in _ask(site, _MET_STRANGERS, _player_of(site, session_key))]


def invitation_to(site: Site, club: str) -> str:
    [(key,)] = _ask(site, "SELECT invitation FROM clubs_club WHERE code = ?", club)
    return f"/c/{club}/join/{key}/"


def _player_of(site: Site, session_key: str) -> int | None:
    if not (stored := _ask(site, _SESSION, session_key)):
        return None
    key = (site.folder / "data" / "secret_key").read_text()
    salt = "django.contrib.sessions.SessionStore"
    session = signing.loads(stored[0][0], key=key, salt=salt, fallback_keys=[])
    account = session.get("_auth_user_id")
    players = _ask(site, "SELECT id FROM accounts_player WHERE user_id = ?", account)
    if card := session.get("card"):
        query = "SELECT id FROM accounts_player WHERE id = ? AND card_mark = ?"
        players = _ask(site, query, card["player"], card["mark"])
    player: int | None = players[0][0] if players else session.get("guest")
    return player


def _ask(site: Site, query: str, *values: object) -> list[Any]:
    address = (site.folder / "data" / "plumbline.sqlite3").as_uri() + "?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute(query, values).fetchall()
