from django import forms
from django.contrib import admin, messages
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from common.admin import ReadOnly
from common.queueing import enqueue
from computer.learning import practice
from computer.models import Learner, ModelVersion
from engine.rules.errors import FormatError
from engine.rules.formats import Format
from games.formats.refusals import worded


class VersionInline(ReadOnly, admin.TabularInline[ModelVersion, Learner]):
    model = ModelVersion
    fields = (
        *("number", "status", "created_at", "games", "rounds"),
        *("match_score", "match_games", "elo", "size"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[ModelVersion]:
        return super().get_queryset(request).defer("weights")


class LearnerForm(forms.ModelForm[Learner]):
    def clean_format(self) -> str:
        try:
            return str(Format.parse(self.cleaned_data["format"]))
        except FormatError as error:
            raise forms.ValidationError(worded(error)) from None


@admin.register(Learner)
class LearnerAdmin(admin.ModelAdmin[Learner]):
    form = LearnerForm
    fields = ("format",)
    list_display = ("format", "version_in_play", "last_played_at", "failures", "is_requested")
    search_fields = ("format",)
    inlines = (VersionInline,)
    actions = ("train_now", "roll_back")

    def get_readonly_fields(self, request: HttpRequest, obj: Learner | None = None) -> list[str]:
        return ["format"] if obj else []

    def get_queryset(self, request: HttpRequest) -> QuerySet[Learner]:
        newest = ModelVersion.objects.usable().filter(learner=OuterRef("pk")).values("number")[:1]
        return super().get_queryset(request).annotate(in_play=Subquery(newest))

    @admin.display(description=gettext_lazy("Version in play"), ordering="in_play")
    def version_in_play(self, learner: Learner) -> str:
        return str(getattr(learner, "in_play", None) or gettext("The starting model"))

    @admin.action(description=gettext_lazy("Train now"), permissions=["change"])
    def train_now(self, request: HttpRequest, learners: QuerySet[Learner]) -> None:
        for _ in range(learners.update(is_requested=True)):
            enqueue("computer.tasks.keep_learning")
        self.message_user(
            request, gettext("Training is queued. A new version appears if it wins its match.")
        )

    @admin.action(description=gettext_lazy("Roll back one version"), permissions=["change"])
    def roll_back(self, request: HttpRequest, learners: QuerySet[Learner]) -> None:
        for learner in learners:
            if version := practice.roll_back(learner):
                words = gettext("%(format)s: version %(number)d is out of play.")
                self.message_user(request, words % {"format": learner, "number": version.number})
            else:
                words = gettext("%(format)s has no version in play.")
                self.message_user(request, words % {"format": learner}, messages.WARNING)
