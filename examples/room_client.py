"""Join a Plumbline room and play one round at random. It needs only `pip install websockets`.

python examples/room_client.py http://127.0.0.1:8000/r/CODE/ Robot
"""

import json
import random
import sys
from http.cookiejar import CookieJar
from typing import Any
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener

from websockets.sync.client import connect


def take_seat(link: str, name: str) -> str:
    """A seat is taken over HTTP, because a socket cannot set a cookie. Returns the cookies."""
    jar = CookieJar()
    browser = build_opener(HTTPCookieProcessor(jar))
    browser.open(link).close()
    token = next(cookie.value for cookie in jar if cookie.name == "csrftoken")
    form = urlencode({"name": name, "csrfmiddlewaretoken": token}).encode()
    browser.open(Request(link, form, {"Referer": link})).close()
    return "; ".join(f"{cookie.name}={cookie.value}" for cookie in jar)


def empty_squares(round: dict[str, Any]) -> list[str]:
    """Any empty square is a legal pick, under every gravity."""
    columns = "abcdefghijklmnopqrst"[: round["format"]["width"]]
    squares = (
        f"{column}{row + 1}" for column in columns for row in range(round["format"]["height"])
    )
    return [square for square in squares if square not in round["landed"]]


def play(link: str, name: str) -> str:
    address = link.replace("http", "ws", 1).replace("/r/", "/ws/rooms/")
    with connect(address, additional_headers={"Cookie": take_seat(link, name)}) as socket:
        for message in map(json.loads, socket):
            if message["type"] == "error":
                print(message["message"], file=sys.stderr)
            if message["type"] == "room" and not (sides := message["sides"]):
                raise SystemExit("There is no seat in this room.")
            if not (round := message.get("round")):
                continue
            if round["ending"]:
                return f"Result: {round['result']} ({round['ending']})"
            if ("white", "black")[len(round["moves"]) % 2] in sides:
                action = "finish_draw" if round["dead"] else "move"  # dead: nobody can win
                move = {"type": action, "round": round["id"], "version": round["version"]}
                socket.send(json.dumps(move | {"square": random.choice(empty_squares(round))}))
    raise SystemExit("The connection closed.")


if __name__ == "__main__":
    print(play(*sys.argv[1:3]))
