"""Pictures of boards: the pieces that show a format off, and the image in a link's preview."""

from functools import lru_cache
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw

from engine.rules.formats import Format
from engine.rules.position import Position, Side
from engine.rules.squares import COORDINATES, all_squares

WIDTH, HEIGHT = 1200, 630  # what Open Graph's readers ask for

_SAMPLE_PIECES = 14
_FINER = 2  # Pillow draws hard edges, so the picture is drawn larger and then shrunk
_BOARD = 560  # at most, each way, because some chat apps crop the picture to a square
_RIM = 0.3  # in squares
_PAGE, _SLAB, _HOLE, _WINNING = "#f5f3ee", "#3d8195", "#2d6677", "#f4c97a"
_PIECES = {Side.WHITE: "#fbf7ec", Side.BLACK: "#14191d"}


@lru_cache(maxsize=256)
def sample(format: Format) -> Position:
    """A few pieces that show the gravity, the same every time."""
    rng, position = Random(str(format)), Position(format)

    def remoteness(square: str) -> float:
        column, row = COORDINATES[square]
        return abs(column - format.width // 2) + abs(row - format.height // 2) + rng.random() * 5

    while position.ply < min(_SAMPLE_PIECES, format.area // 2) and not position.result:
        position = position.with_next_direction(rng)
        position = position.play(min(position.landings(), key=remoteness))
    return position


@lru_cache(maxsize=64)
def as_png(position: Position) -> bytes:
    format = position.format
    image = Image.new("RGB", (WIDTH * _FINER, HEIGHT * _FINER), _PAGE)
    pen = ImageDraw.Draw(image)
    cell = _BOARD * _FINER / (max(format.width, format.height) + 2 * _RIM)

    def point(column: float, row: float) -> tuple[float, float]:
        """Counted in squares from the board's bottom left corner."""
        return (
            image.width / 2 + (column - format.width / 2) * cell,
            image.height / 2 - (row - format.height / 2) * cell,
        )

    corners = point(-_RIM, format.height + _RIM), point(format.width + _RIM, -_RIM)
    pen.rounded_rectangle(corners, radius=cell * 2 * _RIM, fill=_SLAB)
    for square in all_squares(format):
        (column, row), side = COORDINATES[square], position.pieces.get(square)
        pen.circle(
            point(column + 0.5, row + 0.5),
            radius=cell * 0.41,
            fill=_PIECES[side] if side else _HOLE,
            outline=_WINNING if square in position.winning_line else None,
            width=round(cell * 0.08),
        )
    file = BytesIO()
    image.reduce(_FINER).save(file, "PNG")
    return file.getvalue()
