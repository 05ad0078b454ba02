"""What a move is worth, as a label that stands alone."""

from typing import Any

from django.utils.translation import gettext, ngettext, pgettext

from engine.coaching.values import Value


def with_text(value: dict[str, Any]) -> dict[str, Any]:
    """A stored value as it is sent. The English `text` that older releases stored is replaced."""
    return value | {"text": _label(Value.from_json(value))}


def _label(value: Value) -> str:
    if value.outcome is None:
        # Translators: A move's estimated chances.
        return gettext("about %(percent)d%%") % {"percent": round(100 * value.chance)}
    count = value.moves
    if value.is_win and value.is_exact:
        # Translators: What a move is worth. This label and the next three count moves.
        words = ngettext("wins in %(count)d", "wins in %(count)d", count)
    elif value.is_win:
        words = ngettext("wins within %(count)d", "wins within %(count)d", count)
    elif value.is_loss and value.is_exact:
        words = ngettext("loses in %(count)d", "loses in %(count)d", count)
    elif value.is_loss:
        words = ngettext("loses within %(count)d", "loses within %(count)d", count)
    else:
        return pgettext("what a move does", "draws")
    return words % {"count": count}
