"""The log of acts, in its reader's language."""

import json

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Model
from django.utils import translation
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player, User
from common.admin import ReadOnly
from common.stand_ins import shown_name
from common.wording import as_paragraph, listed
from owner import log
from owner.log import Act
from owner.models import Report, SiteSettings

_ACTS = {
    # Translators: In the log of what the staff did: a player was renamed.
    Act.RENAMED: _("Renamed."),
    # Translators: In the log of what the staff did: a player was suspended.
    Act.SUSPENDED: _("Suspended."),
    Act.LIFTED: _("Suspension lifted."),
    # Translators: In the log of what the staff did: a report was dismissed.
    Act.DISMISSED: _("Dismissed."),
    # Translators: In the log of what the staff did: a player’s data was erased.
    Act.ERASED: _("Erased."),
    # Translators: In the log of what the staff did: an address was invited to sign up.
    Act.INVITED: _("Invited."),
    # Translators: In the log of what the staff did: a backup was downloaded.
    Act.DOWNLOADED: _("Downloaded."),
}


def worded_subject(entry: LogEntry) -> str:
    model, stored = _model_of(entry), entry.object_repr
    if model in (Report, SiteSettings):
        return str(model(pk=int(entry.object_id or 0)))
    number = stored.removeprefix(log.ERASED)
    if model in (Player, User) and number != stored and number.isdecimal():
        return gettext("Erased player %(number)d") % {"number": int(number)}
    return shown_name(stored) if model is Player else stored


def worded_act(entry: LogEntry) -> str:
    if not (facts := log.facts_of(entry)):
        return _worded_by_django(entry)
    detail = facts.get("reason", "")
    if "new" in facts:
        old = listed(_quoted(name) for name in facts["old"])
        # Translators: A change of name. Each name comes in its quotation marks.
        detail = gettext("From %(old)s to %(new)s.") % {"old": old, "new": _quoted(facts["new"])}
    return as_paragraph(_ACTS[facts["act"]], detail)


def _quoted(name: str) -> str:
    # Translators: A name in your language’s quotation marks.
    return gettext("“%(name)s”") % {"name": shown_name(name)}


def _worded_by_django(entry: LogEntry) -> str:
    """It stores a changed field's label with a capital, which no catalogue has."""
    message, model = entry.change_message, _model_of(entry)
    if model and message.startswith("[{"):
        names = [field.verbose_name for field in (*model._meta.fields, *model._meta.many_to_many)]
        with translation.override(None):
            sources = {capfirst(str(name)): str(name) for name in names}
        changes = json.loads(message)
        for change in (each["changed"] for each in changes if "changed" in each):
            change["fields"] = [sources.get(label, label) for label in change["fields"]]
        message = json.dumps(changes)
    return LogEntry(change_message=message).get_change_message()


def _model_of(entry: LogEntry) -> type[Model] | None:
    return entry.content_type.model_class() if entry.content_type else None


@admin.register(LogEntry)
class LogAdmin(ReadOnly, admin.ModelAdmin[LogEntry]):
    list_display = fields = ("action_time", "user", "subject", "act")
    list_display_links = None
    list_select_related = ("user", "content_type")
    search_fields = ("object_repr", "change_message", "user__email")

    # Translators: A column of the staff’s log: whom or what an act was about.
    @admin.display(description=_("about"))
    def subject(self, entry: LogEntry) -> str:
        return worded_subject(entry)

    # Translators: A column of the staff’s log: what was done.
    @admin.display(description=_("act"))
    def act(self, entry: LogEntry) -> str:
        return worded_act(entry) or entry.get_action_flag_display()
