from django.contrib import admin
from django.utils.translation import pgettext_lazy

from common.admin import ReadOnly, Removable
from ratings.models import Rating, RatingChange


class ChangeInline(ReadOnly, admin.TabularInline[RatingChange, Rating]):
    model = RatingChange
    fields = ("at", "round", "points", "before", "after")


@admin.register(Rating)
class RatingAdmin(Removable, admin.ModelAdmin[Rating]):
    list_display = ("player", "family", "skill", "results", "played_at")
    list_filter = ("family",)
    list_select_related = ("player__user",)
    search_fields = ("player__user__name", "player__user__email")
    ordering = ("family", "-value")
    inlines = (ChangeInline,)

    @admin.display(description=pgettext_lazy("field of a rating", "skill"))
    def skill(self, rating: Rating) -> str:
        return str(rating.skill)
