from typing import Any, cast

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import players
from accounts.models import Player, User
from common.names import PersonNameField
from owner import moderation
from owner.admin.erasing import ErasesPlayers

_POWERS = ("is_staff", "is_superuser", "user_permissions", "groups")


_PERMITTED = {
    # Translators: A permission. "things" is a list in the admin, such as "Invitations".
    "view": _("%(things)s: can view"),
    "add": _("%(things)s: can add"),
    "change": _("%(things)s: can change"),
    "delete": _("%(things)s: can delete"),
}


class PermissionsField(forms.ModelMultipleChoiceField[Permission]):
    def label_from_instance(self, obj: Permission) -> str:
        """Django stores each permission's name in English."""
        model, (action, _sign, name) = obj.content_type.model_class(), obj.codename.partition("_")
        if model is None or action not in _PERMITTED or name != model._meta.model_name:
            return str(obj)
        return _PERMITTED[action] % {"things": capfirst(model._meta.verbose_name_plural)}


class UserForm(forms.ModelForm[User]):
    name = PersonNameField(
        label=_("Name"),
        help_text=_("A new name reaches every record, and nobody can take the old one again."),
    )


@admin.register(User)
class UserAdmin(ErasesPlayers, admin.ModelAdmin[User]):
    form = UserForm
    list_display = ("email", "name", "is_active", "is_staff", "date_joined")
    list_filter = ("is_active", "is_staff")
    search_fields = ("email", "name")
    readonly_fields = ("email", "date_joined", "last_login", "as_a_player")
    fields = (*readonly_fields, "name", "is_active", *_POWERS)
    filter_horizontal = ("user_permissions",)

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "user_permissions":
            permissions = Permission.objects.select_related("content_type")
            kwargs |= {"form_class": PermissionsField, "queryset": permissions}
        return super().formfield_for_manytomany(db_field, request, **kwargs)

    def player_of(self, obj: User) -> Player:
        return players.player_of(obj)

    @admin.display(description=_("As a player"))
    def as_a_player(self, user: User) -> str:
        link = reverse("admin:accounts_player_change", args=[self.player_of(user).pk])
        return format_html('<a href="{}">{}</a>', link, gettext("Reports and suspension"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # people sign up, and confirm their own address

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return self._outranks(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return self._outranks(request, obj) and super().has_delete_permission(request, obj)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        return not lookup.startswith("password") and super().lookup_allowed(lookup, value, request)

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        """Groups can no longer be made, but one from an earlier release can be left."""
        return [name for name in self.fields if name != "groups" or (obj and obj.groups.exists())]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        """Or staff could promote themselves."""
        return (*self.readonly_fields, *(() if cast(User, request.user).is_superuser else _POWERS))

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        name, obj.name = obj.name, form.initial["name"]
        super().save_model(request, obj, form, change)
        if name != obj.name:
            moderation.rename(player=self.player_of(obj), name=name, by=cast(User, request.user))

    def _outranks(self, request: HttpRequest, user: User | None) -> bool:
        return moderation.may_act_on(cast(User, request.user), user)
