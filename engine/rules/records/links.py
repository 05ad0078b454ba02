"""Links that hold a game: the analysis board's own, and those of Pascal Pons' solver."""

import re
from urllib.parse import parse_qsl

from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.notation import read_position, tidy
from engine.rules.records import addresses
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree

_WORD = re.compile(r"[^\s<>()\[\]\"'“”‘’]+")
_LINK = re.compile(r"://|^www\.|\?[a-z]+=|&[a-z]+=", re.IGNORECASE)
_OUR_PATH = re.compile(r"(?:^|/analysis/?(?:position/|export\.[a-z]+)?)$")


def without_links(text: str) -> tuple[str, list[str]]:
    """The rest of the text, and each different link in it."""
    links = [word.rstrip(".,;!?") for word in _WORD.findall(text) if _LINK.search(word)]
    rest = _WORD.sub(lambda word: "" if _LINK.search(word[0]) else word[0], text)
    return rest, list(dict.fromkeys(links))


def read(link: str) -> Game | None:
    """None for a link that plainly holds no game, such as a site's front page."""
    before, _, written = re.sub("(?i)&amp;", "&", link).rpartition("?")
    before, fields = tidy(before), parse_qsl(written.partition("#")[0])
    query = {key.lower(): value for key, value in fields}
    if len(query) < len(fields):
        raise RulesError(Code.DOUBLED_LINK)
    if "connect4.gamesolver.org" in before and "pos" in query:
        return Game.described(Tree.of(read_position(FOUR_IN_A_ROW, query["pos"])), {})
    is_an_empty_board = query.keys() in ({"format"}, {"format", "directions"}) and "#" not in link
    if _OUR_PATH.search(before) and (query.keys() & {"moves", "lines"} or is_an_empty_board):
        if stray := [key for key in query if not re.fullmatch(r"[a-z_]+", key)]:
            raise RulesError(Code.DAMAGED_LINK, word=stray[0])
        return addresses.game_in(query)
    if query or "#" in link:
        raise RulesError(Code.FOREIGN_LINK, link=link)
    return None
