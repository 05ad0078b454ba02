"""Repeating what someone typed, in a message."""


def quoted(value: object, limit: int = 24) -> str:
    """Someone's input, short and printable enough to repeat in a message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[: limit + 1])
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"
