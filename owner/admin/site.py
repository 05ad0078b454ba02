"""The site's settings, and invitations to it."""

import re
from typing import Any, cast
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.validators import validate_domain_name
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.signin.door import SignUps
from common import identity
from common.http import posted
from common.languages import ENGLISH
from common.links import shareable
from common.names import NameField
from common.quoting import quoted
from common.refusals import Refusal
from common.wording import listed
from owner import invitations, log
from owner.admin.asking import ask
from owner.models import Invitation, SiteSettings
from owner.models.site import INVITATION_LIFE

_MOST_INVITED_AT_ONCE = 200


def _header() -> str:
    return gettext("%(name)s admin") % {"name": identity.last_known().name}


admin.site.site_header = admin.site.site_title = lazy(_header, str)()


def _time_zones() -> list[tuple[str, str]]:
    places = sorted(name for name in available_timezones() if "/" in name or name == "UTC")
    return [("", gettext("Each visitor’s own")), *((name, name) for name in places)]


def _languages() -> list[tuple[str, str]]:
    return [("" if code == ENGLISH else code, name) for code, name in settings.LANGUAGES]


def _typed_items(text: str) -> list[str]:
    """What was typed or pasted, with commas, semicolons, spaces or lines between."""
    return list(dict.fromkeys(re.findall(r"[^\s,;\ufeff\u200b]+", text.lower())))


class SettingsForm(forms.ModelForm[SiteSettings]):
    name = NameField(
        label=pgettext_lazy("of a club, an event or the site", "Name"),
        max_length=40,
        help_text=_("On every page, and in every mail."),
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=_time_zones,
        required=False,
        help_text=_("Times are shown in it, and a day ends by it. Without one, a day ends by UTC."),
    )
    language = forms.ChoiceField(
        label=_("Default language"),
        choices=_languages,
        required=False,
        help_text=_(
            "For a browser that asks for none of the site’s languages, and for invitations."
        ),
    )

    class Meta:
        help_texts = {
            "welcome": _("A sentence or two for the home page and for link previews."),
            "contact": _("Shown to anyone. Replies to the site’s mail go here."),
            "notice": _("Shown on every page until you empty it."),
            "about": _("Say who runs the site. An empty line starts a new paragraph."),
            "privacy": _("Added to what the site says by itself about the data that it keeps."),
            "sign_ups": _("Existing accounts, guests and clubs’ cards work whatever you choose."),
            "domains": _("One a line, such as school.example. Its subdomains count too."),
        }
        widgets = {
            "welcome": forms.TextInput({"class": "vLargeTextField"}),
            "notice": forms.TextInput({"class": "vLargeTextField"}),
            "domains": forms.Textarea({"rows": 3}),
        }

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if "=?" in name:  # a mail program would decode what follows
            raise ValidationError(gettext("A name cannot contain “=?”, which mail would garble."))
        return name

    def clean_domains(self) -> str:
        typed = _typed_items(self.cleaned_data["domains"])
        domains = dict.fromkeys(each.lstrip("@*.").rstrip(".") for each in typed)
        for domain in domains:
            try:
                validate_domain_name(domain)
                domain.encode("idna")
            except (ValidationError, UnicodeError):
                words = gettext("%(text)s is not a domain. Give the part after the @.")
                raise ValidationError(words % {"text": quoted(domain, 60)}) from None
        if not domains and self.cleaned_data.get("sign_ups") == SignUps.DOMAINS:
            raise ValidationError(gettext("List at least one domain."))
        return "\n".join(domains)


@admin.register(SiteSettings)
class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    form = SettingsForm
    radio_fields = {"sign_ups": admin.VERTICAL}
    fieldsets = [
        (
            _("Identity"),
            {"fields": ["name", "welcome", "contact", "time_zone", "language", "notice"]},
        ),
        (_("Signing up"), {"fields": ["sign_ups", "domains"]}),
        (_("Your own paragraphs"), {"fields": ["about", "privacy"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> SiteSettings:
        return SiteSettings.load()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:owner_sitesettings_change", SiteSettings().pk)

    def response_change(self, request: HttpRequest, obj: SiteSettings) -> HttpResponse:
        self.message_user(
            request, gettext("The settings are saved, and are in force now."), "success"
        )
        return self.changelist_view(request)


class InvitationsForm(forms.Form):
    emails = forms.CharField(
        label=_("Addresses"),
        max_length=20_000,
        help_text=_("One a line, or with commas between them."),
        widget=forms.Textarea({"rows": 8, "class": "vLargeTextField"}),
    )

    def clean_emails(self) -> list[str]:
        # A mail program copies an address as `Name <address>`.
        emails = _typed_items(
            re.sub(r'(?:"[^"\n]*"\s*|[^<>,;\n@]*)<([^<>]*)>', r" \1 ", self.cleaned_data["emails"])
        )
        if len(emails) > _MOST_INVITED_AT_ONCE:
            words = ngettext(
                "Invite at most %(limit)d address at once.",
                "Invite at most %(limit)d addresses at once.",
                _MOST_INVITED_AT_ONCE,
            )
            raise ValidationError(words % {"limit": _MOST_INVITED_AT_ONCE})
        for email in emails:
            try:
                Invitation._meta.get_field("email").run_validators(email)
            except ValidationError:
                words = gettext("%(text)s is not an email address.")
                raise ValidationError(words % {"text": quoted(email, 60)}) from None
        return emails


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_display = fields = ("email", "sent_at")
    search_fields = ("email",)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form, way_back = (
            InvitationsForm(posted(request)),
            reverse("admin:owner_invitation_changelist"),
        )
        if form.is_valid():
            try:
                self._invite(request, form.cleaned_data["emails"])
            except Refusal as refusal:
                form.add_error(None, str(refusal))
            else:
                return redirect(way_back)
        lead = ngettext(
            "Each address gets a mail, and may sign up for the next %(days)d day.",
            "Each address gets a mail, and may sign up for the next %(days)d days.",
            INVITATION_LIFE.days,
        )
        return ask(
            self,
            request,
            form,
            title=gettext("Invite people"),
            lead=lead % {"days": INVITATION_LIFE.days},
            button=gettext("Send invitations"),
            way_back=way_back,
        )

    def _invite(self, request: HttpRequest, emails: list[str]) -> None:
        link = shareable(request, reverse("account_signup"))
        sent = invitations.invite(emails=emails, sign_up_link=link)
        for invitation in sent:
            log.note(by=cast(User, request.user), about=invitation, act=log.Act.INVITED)
        if count := len(sent):
            words = ngettext(
                "%(count)d invitation is sent.", "%(count)d invitations are sent.", count
            )
            messages.success(request, words % {"count": count})
        if known := sorted({*emails} - {each.email for each in sent}):
            words = ngettext(
                "This address has an account already: %(emails)s",
                "These addresses have accounts already: %(emails)s",
                len(known),
            )
            messages.warning(request, words % {"emails": listed(known)})
