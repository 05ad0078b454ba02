"""Reading a client's message. `docs/programmers/sockets.md` describes the protocol."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import gettext

from common.quoting import quoted
from common.refusals import Refusal, TooMany

_LARGEST_NUMBER = 2**31 - 1
_LONGEST_WORD = 40


class Malformed(Refusal):
    code = "malformed"


@dataclass(frozen=True, slots=True)
class Message:
    fields: dict[str, Any]

    @classmethod
    def parse(cls, text: str | None) -> Self:
        limit = settings.LIMITS["message_bytes"]
        if text is None:
            raise Malformed(gettext("Send JSON as text, not as binary."))
        if len(text.encode(errors="replace")) > limit:
            words = gettext("A message can have at most %(limit)s bytes.")
            raise TooMany(words % {"limit": number_format(int(limit), force_grouping=True)})
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            raise Malformed(gettext("That message is not JSON.")) from None
        if not isinstance(fields, dict):
            raise Malformed(gettext('A message must be an object, such as {"type": "sync"}.'))
        return cls(fields)

    @property
    def id(self) -> int | str | None:
        """Whatever the client chose to recognise the answer by."""
        given = self.fields.get("id")
        return given if isinstance(given, int | str) else None

    def number(self, name: str) -> int:
        value = self.fields.get(name)
        if type(value) is not int or not 0 <= value <= _LARGEST_NUMBER:
            # Translators: For a programmer. The field is one of a JSON message's.
            words = gettext('"%(field)s" must be a whole number, zero or more.')
            raise Malformed(words % {"field": name})
        return value

    def text(self, name: str) -> str:
        value = self.fields.get(name)
        word = value.strip() if isinstance(value, str) else ""
        if not 0 < len(word) <= _LONGEST_WORD or not word.isprintable():
            raise Malformed(gettext('"%(field)s" must be a short piece of text.') % {"field": name})
        return word

    def word(self, name: str) -> str:
        return self.text(name).lower()

    def choice(self, name: str, allowed: Collection[str]) -> str:
        if (word := self.word(name)) not in allowed:
            words = gettext('"%(field)s" must be one of %(allowed)s, not %(given)s.')
            facts = {"field": name, "allowed": ", ".join(allowed), "given": quoted(word)}
            raise Malformed(words % facts)
        return word
