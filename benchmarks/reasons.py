"""How many of casual's losses get a turning point with a specific reason.

A reason is specific if it names a threat, a winning square or a plan, and the referee in
`tests.support.claims` finds it true of the position and the line. A count of open lines, or only a
better move, does not count. With --show, every review is printed, to be read.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from django.conf import settings

from computer.wording import sentences
from engine.coaching.commentary import Commentary
from engine.coaching.rounds import for_the_loser
from engine.opponent.computer import Computer
from engine.opponent.sparring import play_out, random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.position import Position, Result, Side
from engine.rules.squares import square_at
from tests.support.claims import check_assessment, is_specific

FORMATS = ["7x6-4-down", "7x6-4-clockwise", "7x6-4-down", "15x15-5-off"]  # taken in turn
GOAL = 0.95
_OPPONENTS_SECONDS = 0.03


@dataclass(frozen=True)
class Reviewed:
    format: str
    lesson: str  # the kind of error, or why it does not count
    is_specific: bool
    is_a_mistake: bool  # rather than a move that made a lost game easy
    seconds: float
    text: str


def loss_by_casual(format: Format, seed: int) -> Position:
    """Seeds take casual through both colours and all three opponents."""
    rng, side = Random(seed), Side.to_move_after(seed)
    opponent = Computer(list(Strength)[seed // 2 % 3], _OPPONENTS_SECONDS, rng=rng)
    players = {side: Computer(Strength.CASUAL, rng=rng).move, side.other: opponent.move}
    while True:
        game = play_out(random_opening(format, 0, rng), players[Side.WHITE], players[Side.BLACK])
        if game.result is Result(side.other):
            return game


def review(name: str, seed: int) -> Reviewed:
    game = loss_by_casual(Format.parse(name), seed)
    start = time.perf_counter()
    commentary = for_the_loser(game)
    seconds, ply = time.perf_counter() - start, commentary.turning_point
    if ply is None:
        return Reviewed(name, "no turning point", False, False, seconds, " ".join(game.landed))
    found = commentary.assessments[ply]
    check_assessment(game.rewound(ply), game.landed[ply], found)
    counts = is_specific(found)
    lesson = str(found.kind or "a shorter loss") if counts else "no specific reason"
    return Reviewed(name, lesson, counts, not found.best.is_loss, seconds, _shown(commentary, ply))


def _shown(commentary: Commentary, ply: int) -> str:
    position = commentary.game.rewound(ply)
    format, move = position.format, commentary.game.landed[ply]
    marks = {square: side[0].upper() for square, side in position.pieces.items()} | {move: "?"}
    rows = [
        f"{row + 1:2} " + " ".join(marks.get(square_at(x, row), ".") for x in range(format.width))
        for row in reversed(range(format.height))
    ]
    files = "   " + " ".join(square_at(column, 0)[0] for column in range(format.width))
    if not settings.configured:  # English needs no site, in this process or a worker
        settings.configure(USE_I18N=False)
    summary = " ".join(sentences(commentary.summary(), format))
    words = " ".join(sentences(commentary.on_move(ply), format))
    return "\n".join([*rows, files, summary, f"{commentary.name_of(ply)}: {words}"])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", default=FORMATS)
    parser.add_argument("--losses", type=int, default=200)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    names = list(islice(cycle(options.formats), options.losses))
    seeds = [names[:number].count(name) for number, name in enumerate(names)]
    with ProcessPoolExecutor(options.workers) as pool:
        reviews = list(pool.map(review, names, seeds))
    for each in reviews if options.show else ():
        print(f"{each.format}\n{each.text}\n")
    for name in dict.fromkeys(names):
        some = [each for each in reviews if each.format == name]
        lessons = Counter(each.lesson for each in some).most_common()
        print(
            f"{name}: {sum(each.is_specific for each in some)} of {len(some)} specific; "
            f"{sum(each.is_a_mistake for each in some)} at a move that changed the result; "
            f"slowest review {max(each.seconds for each in some):.1f} s\n  "
            + ", ".join(f"{lesson} {count}" for lesson, count in lessons)
        )
    share = sum(each.is_specific for each in reviews) / len(reviews)
    print(f"{share:.1%} of {len(reviews)} losses have a turning point with a specific reason")
    raise SystemExit(share < GOAL)


if __name__ == "__main__":
    main()
