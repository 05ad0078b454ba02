from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from clubs.models import Club
from clubs.models.roster import MAX_CLUB_NAME_LENGTH
from clubs.roster import leaving
from common.names import NameField


class ClubForm(forms.ModelForm[Club]):
    name = NameField(
        label=pgettext_lazy("of a club, an event or the site", "Name"),
        max_length=MAX_CLUB_NAME_LENGTH,
    )


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin[Club]):
    form = ClubForm
    list_display = ("name", "code", "size", "created_at")
    search_fields = ("name", "code")
    readonly_fields = ("code", "coached_by", "size", "created_at")
    fields = ("name", *readonly_fields)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return super().get_queryset(request).annotate(size=Count("members"))

    @admin.display(description=gettext_lazy("members"), ordering="size")
    def size(self, club: Any) -> int:
        return int(club.size)

    @admin.display(description=gettext_lazy("coaches"))
    def coached_by(self, club: Club) -> str:
        return ", ".join(club.coaches.values_list("player__user__email", flat=True))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list only what cascades, and a card's member is erased besides."""
        text = gettext("%(club)s, with its events and every member who has a card")
        return [text % {"club": club} for club in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        leaving.close(club=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            leaving.close(club=club)
