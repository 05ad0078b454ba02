"""Finding any player, and renaming, suspending or erasing them."""

from collections.abc import Callable
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts import holdings
from accounts.languages import speaking_to
from accounts.models import MAX_BOT_NAME_LENGTH, Player, User
from common.admin import Removable
from common.http import posted
from common.names import PersonNameField
from common.refusals import Refusal
from common.searching import containing
from common.stand_ins import shown_name
from common.wording import listed
from owner import moderation
from owner.admin.asking import ask
from owner.admin.erasing import ErasesPlayers
from owner.models import Report

_KINDS = {
    "guest": (_("Guest"), Q(user=None, is_bot=False, circle="")),
    "account": (_("Account"), Q(user__isnull=False)),
    "member": (_("Club’s member"), ~Q(circle="")),
    "bot": (_("Bot"), Q(is_bot=True)),
}


def kind_of(player: Player) -> str:
    kinds = {"guest": player.is_guest, "member": player.is_member, "bot": player.is_bot}
    return str(_KINDS[next((kind for kind, is_it in kinds.items() if is_it), "account")][0])


class KindFilter(admin.SimpleListFilter):
    title, parameter_name = _("kind"), "kind"
    choices_by_key = {**_KINDS, "suspended": (_("Suspended"), ~Q(suspended_for=""))}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(key, label) for key, (label, _test) in self.choices_by_key.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        chosen = self.choices_by_key.get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset


class RenameForm(forms.Form):
    name = PersonNameField(label=_("New name"))
    retires = forms.BooleanField(
        label=_("Nobody may take the old name again"),
        help_text=_("Untick it for a harmless name, which someone else may really have."),
        initial=True,
        required=False,
    )


class BotRenameForm(RenameForm):
    name = PersonNameField(label=_("New name"), max_length=MAX_BOT_NAME_LENGTH)


class SuspensionForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=300,
        help_text=_("They will read this. Do not say who reported them."),
        widget=forms.TextInput({"class": "vLargeTextField"}),
    )


@admin.register(Player)
class PlayerAdmin(ErasesPlayers, Removable, admin.ModelAdmin[Player]):
    list_display = ("called", "kind", "created_at", "suspended_for")
    list_filter = (KindFilter,)
    list_select_related = ("user",)
    ordering = ("-pk",)
    search_fields = ("guest_name",)
    search_help_text = _("A name, or an account’s email.")
    show_facets = admin.ShowFacets.NEVER
    fields = (*list_display, "account", "has", "reports", "what_to_do")

    class Media:
        css = {"all": ["css/admin-reports.css"]}

    def player_of(self, obj: Player) -> Player:
        return obj

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        """Erasing an account's player erases the account, which has a permission of its own."""
        may_erase = not (obj and obj.user) or request.user.has_perm("accounts.delete_user")
        return may_erase and super().has_delete_permission(request, obj)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """A player's row holds a browser's secret, which filters could spell out."""
        return lookup == KindFilter.parameter_name

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        fields = ("guest_name", "bot_name", "user__name", "user__email")
        return queryset.filter(containing(search_term, *fields)), False

    @admin.display(description=_("name"))
    def called(self, player: Player) -> str:
        return shown_name(player.name)

    @admin.display(description=_("kind"))
    def kind(self, player: Player) -> str:
        return kind_of(player)

    @admin.display(description=_("account"))
    def account(self, player: Player) -> str:
        if (user := player.user or player.maker) is None:
            return self.get_empty_value_display()
        link = reverse("admin:accounts_user_change", args=[user.pk])
        return format_html('<a href="{}">{}</a>', link, user.email)

    # Translators: Before a list of what a player has, such as "3 rounds and 1 room".
    @admin.display(description=_("has"))
    def has(self, player: Player) -> str:
        return listed(holdings.describe(player)) or self.get_empty_value_display()

    @admin.display(description=pgettext_lazy("a complaint", "reports"))
    def reports(self, player: Player) -> str:
        count = Report.objects.filter(player=player).count()
        link = reverse("admin:owner_report_changelist", query={"state": "all", "player": player.pk})
        words = ngettext("%(count)d report", "%(count)d reports", count) % {"count": count}
        return format_html('<a href="{}">{}</a>', link, words)

    @admin.display(description=_("what to do"))
    def what_to_do(self, player: Player) -> str:
        return render_to_string("admin/owner/acts.html", {"player": player})

    def get_urls(self) -> list[URLPattern]:
        acts = {"rename": self.rename, "suspend": self.suspend, "lift": require_POST(self.lift)}
        return [
            *(
                path(f"<int:player_id>/{name}/", self._guarded(act), name=f"accounts_player_{name}")
                for name, act in acts.items()
            ),
            *super().get_urls(),
        ]

    def _guarded(self, act: Callable[..., HttpResponse]) -> Callable[..., Any]:
        def view(request: HttpRequest, player_id: int) -> HttpResponse:
            if not request.user.has_perm("accounts.change_player"):
                raise PermissionDenied
            return act(request, get_object_or_404(Player, pk=player_id))

        return self.admin_site.admin_view(view)

    def rename(self, request: HttpRequest, player: Player) -> HttpResponse:
        form_class = BotRenameForm if player.is_bot else RenameForm
        with speaking_to(None):  # everyone will read it, so it is not in this admin's language
            # Translators: A name that is suggested in place of a rude one.
            suggestion = gettext("Player %(number)d") % {"number": player.pk}
        return self._ask_and_act(
            request,
            player,
            form_class(posted(request), initial={"name": suggestion}),
            moderation.rename,
            title=gettext("Rename %(name)s") % {"name": shown_name(player.name)},
            lead=gettext("The new name replaces the old on every page and in every record."),
            button=gettext("Rename"),
            done=gettext("The player is renamed."),
        )

    def suspend(self, request: HttpRequest, player: Player) -> HttpResponse:
        return self._ask_and_act(
            request,
            player,
            SuspensionForm(posted(request), initial={"reason": player.suspended_for}),
            moderation.suspend,
            title=gettext("Suspend %(name)s") % {"name": shown_name(player.name)},
            lead=gettext(
                "Their boards disconnect and their challenges go. They cannot play until you "
                "lift the suspension, and nor can their bots."
            ),
            button=gettext("Suspend"),
            done=gettext("The player is suspended."),
        )

    def lift(self, request: HttpRequest, player: Player) -> HttpResponse:
        moderation.lift_suspension(player=player, by=cast(User, request.user))
        messages.success(request, gettext("The suspension is lifted."))
        return redirect("admin:accounts_player_change", player.pk)

    def _ask_and_act(
        self,
        request: HttpRequest,
        player: Player,
        form: forms.Form,
        act: Callable[..., None],
        *,
        done: str,
        **words: str,
    ) -> HttpResponse:
        """Whoever came from the queue of reports goes back to it."""
        theirs = {str(each.pk): each for each in Report.objects.filter(player=player)}
        report = theirs.get(request.GET.get("report", ""))
        own_page = reverse("admin:accounts_player_change", args=[player.pk])
        way_back = reverse("admin:owner_report_changelist") if report else own_page
        if form.is_valid():
            try:
                act(player=player, by=request.user, report=report, **form.cleaned_data)
            except Refusal as refusal:
                form.add_error(None, str(refusal))
            else:
                messages.success(request, done)
                return redirect(way_back)
        return ask(self, request, form, way_back=way_back, **words)
