"""Names that people type: for themselves, and for their games."""

import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

MAX_NAME_LENGTH = 30
_JOINERS = "\u200c\u200d"  # some scripts and emoji need these
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


class NameField(forms.CharField):
    default_error_messages = {
        "required": "Enter a name.",
        "max_length": "A name can have at most %(limit_value)d characters, not %(show_value)d.",
    }

    def __init__(self, *, max_length: int = MAX_NAME_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)
        # The browser would cut a long name short without a word.
        del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str:
        name = unicodedata.normalize("NFC", super().to_python(value) or "").strip("\ufeff\u200b")
        kinds = [unicodedata.category(letter) for letter in name if letter not in _JOINERS]
        if any(kind in _UNPRINTABLE for kind in kinds):
            raise ValidationError("A name cannot contain control or invisible characters.")
        name = " ".join(name.split())
        return name if name.strip(f" {_JOINERS}{_BLANK_LETTERS}") else ""
