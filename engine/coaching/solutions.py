"""A puzzle's solution: a tree of every accepted move, and the defence to each.

A tree maps each accepted move to a branch, which is one of:

    {}                                     the move ends the puzzle
    {"reply": "d2", "then": TREE}          the defence, and what wins after it
    {"ways": {"up": {"reply": …, "then": …}, …}}    the same for each direction, if one is drawn
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.rules.formats import Format
from engine.rules.gravity import Direction, possible_after
from engine.rules.position import Position
from engine.rules.squares import Square

Branch = dict[str, Any]
Tree = dict[Square, Branch]

_SMALL_BOARD = 42  # squares


def is_small(format: Format) -> bool:
    """Whether a puzzle's other first moves can be proved never to win, however slowly."""
    return format.area <= _SMALL_BOARD


def continuations(position: Position, move: Square, tree: Tree) -> list[tuple[Position, Tree]]:
    """Where an accepted move and its reply lead: one entry for each direction that may come."""
    after, branch = position.play(move), tree[move]
    if not branch:
        return [(after, {})]
    if "ways" not in branch:
        return [(after.play(branch["reply"]), branch["then"])]
    return [
        (turned(after, Direction(way)).play(each["reply"]), each["then"])
        for way, each in branch["ways"].items()
    ]


def ends(position: Position, tree: Tree) -> Iterator[Position]:
    """Where the first accepted move always leads, for each way that gravity may turn."""
    if not tree:
        yield position
        return
    for after, then in continuations(position, next(iter(tree)), tree):
        yield from ends(after, then)


def length_of(tree: Tree) -> int:
    """The most moves that the solver still has to make."""
    return 1 + max(map(length_of, _subtrees(tree)), default=0) if tree else 0


def size_of(tree: Tree) -> int:
    return len(tree) + sum(map(size_of, _subtrees(tree)))


def forks(tree: Tree) -> bool:
    """Whether random gravity has a choice anywhere in it."""
    has_ways = any(len(branch.get("ways", ())) > 1 for branch in tree.values())
    return has_ways or any(map(forks, _subtrees(tree)))


def turned(position: Position, way: Direction) -> Position:
    return replace(position, directions=(*position.directions, way))


def each_draw(position: Position) -> list[Position]:
    """The position with each direction that random gravity may draw now, if it draws now."""
    if not position.needs_direction:
        return [position]
    return [turned(position, way) for way in possible_after(position.directions)]


def _subtrees(tree: Tree) -> Iterator[Tree]:
    for branch in filter(None, tree.values()):
        for each in branch["ways"].values() if "ways" in branch else [branch]:
            yield each["then"]
