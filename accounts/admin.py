from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import players
from accounts.models import User
from common.names import PersonNameField


class UserForm(forms.ModelForm[User]):
    name = PersonNameField()


@admin.register(User)
class UserAdmin(admin.ModelAdmin[User]):
    form = UserForm
    list_display = ("email", "name", "is_active", "is_staff", "date_joined")
    list_filter = ("is_active", "is_staff")
    search_fields = ("email", "name")
    readonly_fields = ("email", "date_joined", "last_login")
    fields = (*readonly_fields, "name", "is_active", "is_staff", "is_superuser", "groups")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # people sign up, and confirm their own address

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "name" in form.changed_data:
            players.rename(user=obj, name=obj.name)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        players.delete_account(user=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            players.delete_account(user=user)
