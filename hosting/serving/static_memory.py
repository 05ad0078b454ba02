"""A static file with a hashed name never changes, so Django need answer for it only once.

A page has dozens of them, and a class opens its first page together. Each trip through Django
costs a new thread and several changes between threads, however little it then does.
"""

from typing import Any

from django.conf import settings

_MOST_BYTES = 16_000_000
# The headers that the answer depends on.
_DECIDING = (
    *(b"host", b"x-forwarded-proto", b"accept-encoding"),
    *(b"range", b"if-none-match", b"if-modified-since"),
)
_BYTES_AROUND_A_FILE = 2000

Message = dict[str, Any]


class RememberStaticFiles:
    def __init__(self, application: Any) -> None:
        self.application = application
        self._answers: dict[tuple[bytes, ...], list[Message]] = {}
        self._room = _MOST_BYTES

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["method"] != "GET" or not scope["path"].startswith(settings.STATIC_URL):
            await self.application(scope, receive, send)
            return
        deciding = (b"%s:%s" % (name, it) for name, it in scope["headers"] if name in _DECIDING)
        question = (scope["path"].encode(), *deciding)
        if question in self._answers:
            for message in self._answers[question]:
                await send(message)
            return
        answer: list[Message] = []

        async def note_and_send(message: Message) -> None:
            answer.append(message)
            await send(message)

        await self.application(scope, receive, note_and_send)
        parts = (*question, *(message.get("body", b"") for message in answer))
        size = sum(map(len, parts)) + _BYTES_AROUND_A_FILE
        if _is_whole_and_lasting(answer) and size <= self._room and question not in self._answers:
            self._answers[question] = answer
            self._room -= size


def _is_whole_and_lasting(answer: list[Message]) -> bool:
    """It is cut short if the client hangs up."""
    if len(answer) < 2 or answer[-1].get("more_body") or answer[0]["status"] != 200:
        return False
    return b"immutable" in dict(answer[0]["headers"]).get(b"Cache-Control", b"")
