"""Reading Pascal Pons' solved Four in a Row positions, from a folder outside the project."""

from dataclasses import dataclass
from pathlib import Path

from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.notation import read_position
from engine.rules.position import Position

FILES = {
    "end-easy": "Test_L3_R1",
    "middle-easy": "Test_L2_R1",
    "middle-medium": "Test_L2_R2",
    "begin-easy": "Test_L1_R1",
    "begin-medium": "Test_L1_R2",
    "begin-hard": "Test_L1_R3",
}


@dataclass(frozen=True)
class Case:
    position: Position
    score: int


def read(folder: Path, name: str) -> list[Case]:
    lines = map(str.split, (folder / FILES[name]).read_text().splitlines())
    return [Case(read_position(FOUR_IN_A_ROW, moves), int(score)) for moves, score in lines]
