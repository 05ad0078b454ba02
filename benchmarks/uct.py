"""A plain, compiled UCT for sliding gravities: random playouts, and no knowledge of the game.

Random gravity's draws are nodes of the tree, and are sampled evenly.
"""

import math
import time
from typing import Any

import numpy as np
from numba import njit

from engine.lines.layout import layout_of
from engine.lines.workspace import EMPTY, WALL
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.search.phases import phase_numbers, phase_of

_NODES = 2_000_000
_FIRST_CHILD, _CHILDREN, _MOVE, _VISITS, _HALF_POINTS = range(5)
_ACTOR, _STEP, _BRANCHES, _NEXT = range(4)
_EXPLORATION = math.sqrt(2)
_NOBODY = -1
_DRAWING = 2  # in place of a side, while random gravity draws a direction


@njit
def _makes_a_line(board: Any, cell: int, stride: int, target: int) -> bool:
    for step in (1, stride - 1, stride, stride + 1):
        low, high = cell, cell
        while board[low - step] == board[cell]:
            low -= step
        while board[high + step] == board[cell]:
            high += step
        if high - low >= (target - 1) * step:
            return True
    return False


@njit
def _play_out(board: Any, spare: Any, phases: Any, phase: int, stride: int, target: int) -> int:
    count = 0
    for cell in range(len(board)):
        spare[count] = cell
        count += board[cell] == EMPTY
    while count:
        if phases[phase, _ACTOR] == _DRAWING:
            phase = phases[phase, _NEXT + np.random.randint(phases[phase, _BRANCHES])]
        index = np.random.randint(count)
        cell = spare[index]
        if board[cell] != EMPTY:
            count -= 1
            spare[index] = spare[count]
            continue
        while board[cell + phases[phase, _STEP]] == EMPTY:
            cell += phases[phase, _STEP]
        board[cell] = phases[phase, _ACTOR]
        if _makes_a_line(board, cell, stride, target):
            return int(board[cell])
        phase = phases[phase, _NEXT]
    return _NOBODY


@njit
def _expand(tree: Any, node: int, used: int, board: Any, rule: Any) -> int:
    tree[node, _FIRST_CHILD] = used
    is_drawing = rule[_ACTOR] == _DRAWING
    for move in range(rule[_BRANCHES] if is_drawing else len(board)):
        if is_drawing or (board[move] == EMPTY and board[move + rule[_STEP]] != EMPTY):
            tree[used] = 0
            tree[used, _MOVE] = move
            used += 1
    tree[node, _CHILDREN] = used - tree[node, _FIRST_CHILD]
    return used


@njit
def _most_promising(tree: Any, node: int) -> int:
    first, count = tree[node, _FIRST_CHILD], tree[node, _CHILDREN]
    best, best_bound, offset = 0, -1.0, np.random.randint(count)
    spread = _EXPLORATION * math.sqrt(math.log(tree[node, _VISITS] + 1))
    for index in range(count):
        child = first + (index + offset) % count
        visits = tree[child, _VISITS]
        if visits == 0:
            return int(child)
        bound = tree[child, _HALF_POINTS] / (2 * visits) + spread / math.sqrt(visits)
        if bound > best_bound:
            best, best_bound = child, bound
    return best


@njit
def _simulate(
    tree: Any, used: int, start: Any, phases: Any, root_phase: int, stride: int, target: int
) -> int:
    """Run a hundred simulations. Returns the number of nodes in use."""
    path, spare = np.empty((2 * len(start), 2), np.int64), np.empty(len(start) + 1, np.int64)
    board = start.copy()
    for _ in range(100):
        board[:] = start
        node, phase, depth, winner = 0, root_phase, 0, _NOBODY
        while winner == _NOBODY and (node == 0 or tree[node, _VISITS]):
            if not tree[node, _FIRST_CHILD] and used + len(board) < len(tree):
                used = _expand(tree, node, used, board, phases[phase])
            if not tree[node, _CHILDREN]:
                break
            actor = phases[phase, _ACTOR]
            if actor == _DRAWING:
                node = tree[node, _FIRST_CHILD] + np.random.randint(tree[node, _CHILDREN])
                phase = phases[phase, _NEXT + tree[node, _MOVE]]
            else:
                node, phase = _most_promising(tree, node), phases[phase, _NEXT]
                board[tree[node, _MOVE]] = actor
                if _makes_a_line(board, tree[node, _MOVE], stride, target):
                    winner = actor
            path[depth, 0], path[depth, 1] = node, actor
            depth += 1
        if winner == _NOBODY:
            winner = _play_out(board, spare, phases, phase, stride, target)
        tree[0, _VISITS] += 1
        for node, actor in path[:depth]:
            tree[node, _VISITS] += 1
            tree[node, _HALF_POINTS] += 1 if winner == _NOBODY else 2 * (winner == actor)
    return used


class Uct:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.tree = np.zeros((_NODES, 5), np.int32)
        self.simulations = self.moves = 0

    def __call__(self, position: Position) -> Square:
        layout, format = layout_of(position.format), position.format
        board = np.full(layout.cell_count, WALL, np.int8)
        board[list(layout.squares)] = EMPTY
        for ply, square in enumerate(position.landed):
            board[layout.cells[square]] = ply % 2
        numbers = phase_numbers(format)
        phases = np.zeros((len(numbers), _NEXT + 4), np.int64)
        for phase, number in numbers.items():
            across, up = phase.directions[-1].step if phase.directions else (0, 0)
            later = [numbers[successor] for successor in phase.successors(format)]
            actor = _DRAWING if phase.is_drawing else phase.mover
            row = [actor, across + up * layout.stride, len(later), *later]
            phases[number, : len(row)] = row

        self.tree[0], used = 0, 1
        rules = board, phases, phase_of(position.as_seen()), layout.stride, position.format.target
        used = _simulate(self.tree, used, *rules)  # the first call compiles, so it is not timed
        deadline = time.monotonic() + self.seconds
        while time.monotonic() < deadline:
            used = _simulate(self.tree, used, *rules)
        self.simulations += int(self.tree[0, _VISITS])
        self.moves += 1
        children = self.tree[1 : 1 + self.tree[0, _CHILDREN]]
        return layout.squares[children[children[:, _VISITS].argmax(), _MOVE]]
