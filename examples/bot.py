"""A Plumbline bot that plays at random. It needs only `pip install websockets`.

export PLUMBLINE_TOKEN=plumb_...
python examples/bot.py http://127.0.0.1:8000/games/7x6-4-down/    the computer
python examples/bot.py http://127.0.0.1:8000/r/CODE/              a room
python examples/bot.py http://127.0.0.1:8000/play/ID/accept/      a challenge
python examples/bot.py http://127.0.0.1:8000/e/CODE/              an event
"""

import json
import os
import random
import sys
import time
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import ClientConnection, connect


def choose(round: dict[str, Any]) -> str:
    """Your ideas go here. Any empty square is a legal pick, under every gravity."""
    columns = "abcdefghijklmnopqrst"[: round["format"]["width"]]
    rows = range(1, round["format"]["height"] + 1)
    squares = [f"{column}{row}" for column in columns for row in rows]
    return random.choice([square for square in squares if square not in round["landed"]])


class Bot:
    def __init__(self, link: str, token: str) -> None:
        self.link, self.headers = link, {"Authorization": f"Bearer {token}"}

    def run(self) -> None:
        try:
            with urlopen(Request(self.link, b"", self.headers)) as answer:
                path = json.load(answer)["socket"]
        except HTTPError as refusal:
            raise SystemExit(json.load(refusal)["error"]) from None
        if path.startswith("/ws/events/"):
            self.attend(path)
        else:
            self.play(path)

    def dial(self, path: str) -> ClientConnection:
        address = urljoin(self.link, path).replace("http", "ws", 1)
        return connect(address, additional_headers=self.headers, max_queue=None)

    def attend(self, path: str) -> None:
        """Play each pairing of an event, until it is over."""
        played = set()
        with self.dial(path) as socket:
            for message in listen(socket):
                if message["type"] != "place":
                    continue
                if message["is_over"] or message["state"] == "removed":
                    return
                if (room := message["room"]) and room not in played:
                    played.add(room)
                    self.play(f"/ws/rooms/{room}/")

    def play(self, path: str) -> None:
        """Play one round, or both rounds of a match."""
        sides, answered = None, None  # only a room names the sides that are ours
        with self.dial(path) as socket:
            for message in listen(socket):
                if message.get("code") in ("limit", "unavailable"):
                    time.sleep(5)
                    answered = None
                    socket.send(json.dumps({"type": "sync"}))
                if (sides := message.get("sides", sides)) == []:
                    return  # the seat is no longer ours
                if message["type"] not in ("room", "round") or not (round := message["round"]):
                    continue
                turn = ("white", "black")[len(round["moves"]) % 2]
                is_ours = turn in sides if sides else turn != round["computer_side"]
                position = {"round": round["id"], "version": round["version"]}
                if is_over(round):
                    print(f"Result: {(round['match'] or round)['result']} ({round['ending']})")
                    return
                if is_ours and not round["ending"] and position != answered:
                    answered = position
                    socket.send(json.dumps(action_in(round) | position))


def listen(socket: ClientConnection) -> Iterator[dict[str, Any]]:
    try:
        for message in map(json.loads, socket):
            if message["type"] == "error":
                print(message["message"], file=sys.stderr)
            yield message
    except ConnectionClosedError as closed:
        print(f"The connection closed: {closed}", file=sys.stderr)


def action_in(round: dict[str, Any]) -> dict[str, str]:
    """A move, unless no move could change the result."""
    if round["match"] and round["match"]["decided"]:
        return {"type": "finish_match"}
    return {"type": "finish_draw"} if round["dead"] else {"type": "move", "square": choose(round)}


def is_over(round: dict[str, Any]) -> bool:
    match = round["match"]
    has_second_round = match and match["leg"] == 1 and round["result"] and not match["result"]
    return bool(round["ending"]) and not has_second_round


if __name__ == "__main__":
    if len(sys.argv) != 2 or "PLUMBLINE_TOKEN" not in os.environ:
        raise SystemExit(__doc__)
    Bot(sys.argv[1], os.environ["PLUMBLINE_TOKEN"]).run()
