from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common.errands import ANALYSES
from common.refusals import Refusal
from engine.rules.errors import Doubt, RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Side
from engine.rules.records import files, positions
from engine.rules.records.context import Context
from engine.rules.records.game import Game
from engine.rules.records.reading import MOST_CHARACTERS
from engine.rules.squares import all_squares
from games.formats import refusals
from studies.bringing import sources, wording

MOST_FILE_BYTES = MOST_CHARACTERS
_CHARACTERS_AN_ANALYSIS = 10_000  # refereeing hundreds of games takes seconds, so it is rationed


class FormatForm(forms.Form):
    format = forms.CharField(
        label=_("Format"),
        required=False,
        help_text=_("Choose one from the list, or write one such as 7x6-4-down."),
        widget=forms.TextInput({"list": "preset-formats", "autocomplete": "off"}),
    )

    def clean_format(self) -> Format:
        try:
            return Format.parse(self.cleaned_data["format"] or str(FOUR_IN_A_ROW))
        except RulesError as error:
            raise forms.ValidationError(refusals.worded(error)) from None

    @property
    def chosen(self) -> Format:
        """Four in a Row, until the field is put right."""
        format: Format = FOUR_IN_A_ROW if "format" in self.errors else self.cleaned_data["format"]
        return format


class AskingForm(FormatForm):
    """A form whose error may be a question. Each answer is a button that sends the form again."""

    doubt: Doubt | None = None

    def clean(self) -> dict[str, Any]:
        try:
            if not self.errors:
                self.read(Context(self.chosen, self._answers()))
        except RulesError as error:
            self.doubt = error if isinstance(error, Doubt) else None
            self.add_error(None, wording.said(error))
        except Refusal as refusal:
            self.add_error(None, str(refusal))
        return self.cleaned_data

    def read(self, context: Context) -> None:
        raise NotImplementedError

    @property
    def problem(self) -> str:
        return next((str(errors[0]) for errors in self.errors.values()), "")

    @property
    def buttons(self) -> list[tuple[str, str]]:
        """Each has the earlier answers in its value too, so a changed text starts with none."""
        if not (doubt := self.doubt):
            return []
        return [
            (urlencode({**self._answers(), doubt.code: answer}), wording.label(doubt, answer))
            for answer in doubt.answers
        ]

    def _answers(self) -> dict[str, str]:
        answers = QueryDict(self.data.get("answers", "")[:500])
        return {code: answers.get(code, "") for code in answers}


class ImportForm(AskingForm):
    text = forms.CharField(
        label=_("Moves, a drawn board, a record or a link"),
        required=False,
        strip=False,  # a drawing may start with an empty square
        help_text=_("Such as 4453, d1 d2, or rows of X and O. Leave it empty for an empty board."),
        widget=forms.Textarea({"rows": 6, "spellcheck": "false", "wrap": "off"}),
    )
    file = forms.FileField(
        label=_("Or a file of one game or many"),
        required=False,
        widget=forms.FileInput({"data-js": "file", "data-most-bytes": MOST_FILE_BYTES}),
    )
    field_order = ["text", "file", "format"]

    def __init__(
        self, *args: Any, player: Player | None = None, asker: object = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.fields["format"].label = gettext("Format, if the text names none")
        self.player, self.asker = player, asker
        self.games: list[Game] = []
        self.unread: list[str] = []

    def clean_file(self) -> None:
        """A file becomes the text, since a page cannot hand a file back for a second try."""
        if not (file := self.cleaned_data["file"]):
            return
        if file.size > MOST_FILE_BYTES:
            words = gettext("That file is too large: the limit is %(most)d KB. Split it.")
            raise forms.ValidationError(words % {"most": MOST_FILE_BYTES // 1000})
        try:
            self.cleaned_data["text"] = text = files.text_of(file.read())
        except Doubt as doubt:
            raise forms.ValidationError(wording.said(doubt)) from None
        if not text.strip():
            raise forms.ValidationError(gettext("That file has nothing in it."))
        self.data = {**dict(self.data.items()), "text": text}

    def read(self, context: Context) -> None:
        text = self.cleaned_data["text"]
        for _part in range(len(text) // _CHARACTERS_AN_ANALYSIS):
            ANALYSES.spend(self.asker)
        is_named = context.format != self.initial.get("format")
        entries = sources.read_all(text, replace(context, is_named=is_named), self.player)
        for number, entry in enumerate(entries, 1):
            if isinstance(entry, Game):
                self.games.append(entry)
            else:
                reason = str(entry) if isinstance(entry, Refusal) else wording.said(entry)
                facts = {"number": number, "reason": reason}
                # Translators: Why one of a file’s games cannot be read. "reason" is a sentence.
                self.unread.append(gettext("Game %(number)d: %(reason)s") % facts)
        if not self.games:
            raise Refusal(self.unread[0])


class EditorForm(AskingForm):
    """Each side's squares are joined by dashes. Those that are off the board are left out."""

    white = forms.CharField(required=False)
    black = forms.CharField(required=False)

    def read(self, context: Context) -> None:
        pieces = pieces_in(self.cleaned_data, context.format)
        position = positions.in_some_order(context.format, pieces, context)
        self.game = positions.guessed(position)
        self.is_swapped = position.pieces != pieces


def pieces_in(data: Any, format: Format) -> dict[str, Side]:
    squares = set(all_squares(format))
    return {
        square: side
        for side in Side
        for square in data.get(side, "").split("-")
        if square in squares
    }
