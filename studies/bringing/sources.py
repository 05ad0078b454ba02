"""The games in a text, which may also be links to this site's rounds."""

import re
from collections.abc import Sequence
from random import Random

from django.utils.translation import gettext, ngettext

from accounts.models import Player
from common.refusals import Forbidden, NotFound, Refusal
from common.wording import as_paragraph
from engine.rules.errors import Doubt, RulesError
from engine.rules.formats import Format
from engine.rules.notation import MAX_TEXT
from engine.rules.position import Position
from engine.rules.records import addresses, reading
from engine.rules.records.context import Context
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree
from games import audience
from games.models import Round
from games.play import records
from studies.bringing import wording

_IN_A_LINK = r"[^\s<>()\[\]\"'“”‘’]"
_OUR_LINK = re.compile(
    rf"(?<!{_IN_A_LINK}){_IN_A_LINK}{{0,200}}?/(?:(?:rounds|review)/(?P<round>[-\w]+)|r/(?P<room>\w+))"
    rf"(?P<tail>{_IN_A_LINK}{{0,200}})"
)
_PLY = re.compile(r"#([0-9]{1,3})\b")
_MOST_LINKS = 200

Entry = reading.Entry | Refusal


def read_all(text: str, context: Context, player: Player | None) -> Sequence[Entry]:
    """No text is the empty board."""
    if not text.strip():
        return [Game(Tree.of(Position(context.format).with_next_direction(Random())))]
    entries: Sequence[Entry]
    entries = _linked(text, context.format, player) or reading.read_games(text, context)
    if len(entries) == 1 and isinstance(entries[0], Game):
        addresses.query_of(entries[0].tree)  # the board keeps its lines in its address
    return entries


def read_one(text: str, format: Format, player: Player | None) -> Game:
    """For a form with no room for a question: a refusal says what to add to the text."""
    try:
        game, *others = read_all(text, Context(format), player)
    except Doubt as doubt:
        raise Refusal(as_paragraph(wording.said(doubt), wording.advice(doubt))) from None
    except RulesError as error:
        raise Refusal(wording.said(error)) from None
    if others or not isinstance(game, Game):
        raise Refusal(gettext("That holds several games. Paste one at a time."))
    return game


def _linked(text: str, format: Format, player: Player | None) -> list[Entry]:
    """Empty unless links are all the game there is. A record may well cite where it came from."""
    if len(text) > MAX_TEXT or not (links := list(_OUR_LINK.finditer(text))):
        return []
    try:
        reading.require_alone(_OUR_LINK.sub("", text), format)
    except RulesError:
        return []
    distinct = list({(link["round"], link["room"]): link for link in links}.values())
    if len(distinct) == 1:
        return [_game_at(distinct[0], player)]
    if len(distinct) > _MOST_LINKS:
        words = ngettext(
            "Paste at most %(most)d link at a time.",
            "Paste at most %(most)d links at a time.",
            _MOST_LINKS,
        )
        raise Refusal(words % {"most": _MOST_LINKS})
    entries: list[Entry] = []
    for link in distinct:
        try:
            entries.append(_game_at(link, player))
        except Refusal as refusal:
            entries.append(refusal)
    return entries


def _game_at(link: re.Match[str], player: Player | None) -> Game:
    round = _own_in_room(link["room"], player) if link["room"] else _round(link["round"], player)
    records.require_released(round)
    line, ply = round.position.as_seen(), _PLY.search(link["tail"])
    tree = Tree((line,), 0, min(int(ply[1]), line.ply) if ply else line.ply)
    names = audience.names_to_copy(round)
    counts = {"given": round.given_moves, "guessed": round.guessed_moves}
    return Game.described(tree, {**names, **counts, "result": round.result})


def _round(round_id: str, player: Player | None) -> Round:
    if not (round := Round.objects.filter(pk=round_id).first()):
        raise NotFound(
            gettext(
                "This site has no round at that link. If it was played on another site, "
                "paste its moves or its export."
            )
        )
    audience.require_may_watch(round, player.pk if player else None)
    return round


def _own_in_room(code: str, player: Player | None) -> Round:
    # Only among their own, so that the answer never tells whether a code is in use.
    if player and (own := Round.objects.played_by(player).filter(room_code=code.upper()).first()):
        return own
    raise Forbidden(
        gettext(
            "A room’s link works only for someone who has played there. "
            "Paste the round’s own link, or its moves."
        )
    )
