"""One form for each kind of homework."""

from contextlib import suppress
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, ngettext

from clubs.access import Visit
from clubs.homework import winnable
from clubs.models import Homework
from clubs.models.homework import MAX_NOTE_LENGTH
from common import identity
from common.refusals import Refusal
from common.wording import aside
from engine.rules.errors import RulesError
from engine.rules.formats import Format
from engine.rules.position import Position
from games.formats import catalog, refusals, saved_games
from games.formats.levels import LevelField
from games.play import strengths
from studies import course
from studies.bringing.sources import read_one
from studies.puzzles.shelves import THEME_NAMES, Shelf
from studies.puzzles.shipped import all_puzzles

MOST_PUZZLES = 50


class HomeworkForm(forms.Form):
    due_on = forms.DateField(
        label=gettext_lazy("Due by (optional)"),
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),  # a browser takes no other
    )
    note = forms.CharField(
        label=gettext_lazy("A note for the members (optional)"),
        required=False,
        max_length=MAX_NOTE_LENGTH,
    )

    caution = ""  # for the coach, once it is set

    def __init__(self, data: Any, *, visit: Visit, initial: dict[str, Any]) -> None:
        super().__init__(data, initial={"format": visit.club.format, **initial})
        self.visit = visit
        self.order_fields([name for name in self.fields if name not in HomeworkForm.base_fields])
        self.offer_choices()

    def offer_choices(self) -> None:
        raise NotImplementedError

    def task(self) -> dict[str, Any]:
        """The fields of `Homework` that this kind uses. May raise `Refusal`."""
        raise NotImplementedError

    def plan(self) -> dict[str, Any]:
        return self.task() | {name: self.cleaned_data[name] for name in HomeworkForm.base_fields}

    def clean_due_on(self) -> date | None:
        due_on: date | None = self.cleaned_data["due_on"]
        if due_on and due_on < identity.today():
            raise forms.ValidationError(gettext("That day has passed."))
        return due_on


class StudiesForm(HomeworkForm):
    studies = forms.MultipleChoiceField(  # type: ignore[call-arg]  # stubs lack template_name
        label=gettext_lazy("Studies"),
        widget=forms.CheckboxSelectMultiple,
        template_name="clubs/homework/studies_field.html",
        error_messages={"required": gettext_lazy("Tick at least one study.")},
    )

    def offer_choices(self) -> None:
        topics: dict[str, list[tuple[str, str]]] = {}
        for study in course.all_studies().values():
            topics.setdefault(study.topic, []).append((study.slug, study.title))
        self.fields["studies"].choices = list(topics.items())  # type: ignore[attr-defined]

    def task(self) -> dict[str, Any]:
        slugs = [slug for slug in course.all_studies() if slug in self.cleaned_data["studies"]]
        return {"study_slugs": slugs, "goal": len(slugs)}


class PuzzlesForm(HomeworkForm):
    theme = forms.ChoiceField(
        label=gettext_lazy("Theme"),
        choices=[("", gettext_lazy("Any theme")), *THEME_NAMES.items()],
        required=False,
    )
    format = forms.ChoiceField(label=gettext_lazy("Game"), required=False)
    count = forms.IntegerField(
        label=gettext_lazy("How many"),
        min_value=1,
        max_value=MOST_PUZZLES,
        initial=5,
        help_text=gettext_lazy("Each must be new to the member, and solved without being shown."),
    )

    def offer_choices(self) -> None:
        formats = dict.fromkeys(puzzle.format for puzzle in all_puzzles().values())
        games = [catalog.named_format(Format.parse(format)) for format in formats]
        games.sort(key=lambda game: (not catalog.is_preset(game.format), game.name, game.summary))
        choices = [("", gettext("Any game")), *map(_choice_of, games)]
        self.fields["format"].choices = choices  # type: ignore[attr-defined]

    def task(self) -> dict[str, Any]:
        theme, format, count = (self.cleaned_data[name] for name in ("theme", "format", "count"))
        there_are = len(Shelf(theme=theme, format=format).puzzles)
        if not there_are:
            raise Refusal(gettext("That game has no puzzles of that theme. Try “Any game”."))
        if there_are < count:
            words = ngettext(
                "There is only %(count)d puzzle of that kind. Ask for fewer, or try “Any game”.",
                "There are only %(count)d puzzles of that kind. Ask for fewer, or try “Any game”.",
                there_are,
            )
            raise Refusal(words % {"count": there_are})
        return {"theme": theme, "format": format, "goal": count}


class LevelForm(HomeworkForm):
    format = forms.CharField(
        label=gettext_lazy("Game"),
        widget=forms.Select,
        help_text=gettext_lazy("Any game that you save in More Games is listed too."),
    )
    level = LevelField(offers_mine=False, initial="casual")

    def offer_choices(self) -> None:
        """The menu has the usual games, and a link may name any other."""
        usual = catalog.named_format(Format.parse(self.visit.club.format))
        games = [usual, *catalog.PRESETS, *saved_games.of(self.visit.player)]
        with suppress(RulesError):
            games.append(
                catalog.named_format(Format.parse(self["format"].value() or ""), self.visit.player)
            )
        self.fields["format"].widget.choices = list(dict(map(_choice_of, games)).items())

    def clean_format(self) -> Format:
        try:
            return Format.parse(self.cleaned_data["format"])
        except RulesError as error:
            raise forms.ValidationError(refusals.worded(error)) from None

    def clean_level(self) -> int:
        return strengths.number_of(self.cleaned_data["level"])

    def task(self) -> dict[str, Any]:
        format, level = self.cleaned_data["format"], self.cleaned_data["level"]
        winnable.check_level(format, level)
        return {"format": str(format), "level": level}


class PositionForm(LevelForm):
    text = forms.CharField(
        label=gettext_lazy("Position"),
        strip=False,  # a drawn board may begin with a space
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
        help_text=gettext_lazy(
            "Its moves, such as 4453 or d1 d2, a drawn board, or its link from the analysis board. "
            "Members play the side that is to move."
        ),
        error_messages={"required": gettext_lazy("Give the moves that lead to the position.")},
    )
    level = LevelField(offers_mine=False, initial="strategic")

    field_order = ["format", "text"]

    def clean_text(self) -> Position | None:
        if "format" not in self.cleaned_data:
            return None
        text, format = self.cleaned_data["text"], self.cleaned_data["format"]
        try:
            game = read_one(text, format, self.visit.player)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        return game.tree.shown.as_seen()

    def task(self) -> dict[str, Any]:
        position = self.cleaned_data["text"]
        if not winnable.check_position(position, asker=self.visit.player.pk):
            self.caution = gettext(
                "The computer could prove neither a win nor that there is none. Try it yourself."
            )
        return {
            "format": str(position.format),
            "moves": list(position.landed),
            "directions": list(position.revealed),
            "level": self.cleaned_data["level"],
        }


FORMS: dict[str, type[HomeworkForm]] = {
    Homework.Kind.STUDIES: StudiesForm,
    Homework.Kind.PUZZLES: PuzzlesForm,
    Homework.Kind.LEVEL: LevelForm,
    Homework.Kind.POSITION: PositionForm,
}


def _choice_of(game: catalog.NamedFormat) -> tuple[str, str]:
    is_known = game.has_own_name or catalog.is_preset(game.format)
    return str(game.format), game.name if is_known else f"{game.name}{aside(game.summary)}"
