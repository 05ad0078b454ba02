from operator import itemgetter
from typing import Any

from django import template
from django.utils.translation import gettext, pgettext

from accounts.models import User
from owner.overview import findings, usage

register = template.Library()

Entry = dict[str, Any]  # an app or a model, as `AdminSite.get_app_list` describes it


@register.filter
def by_purpose(apps: list[Entry]) -> list[tuple[str, list[Entry]]]:
    """The admin's pages under three headings, where Django has one for each app."""
    site, people, play = (
        gettext("Your site"),
        gettext("People"),
        pgettext("heading in the admin", "Play"),
    )
    heading_of = {
        **dict.fromkeys(("owner", "common", "admin"), site),
        **dict.fromkeys(("accounts", "account", "clubs"), people),
    }
    sections: dict[str, list[Entry]] = {site: [], people: [], play: []}
    for app in apps:
        sections[heading_of.get(app["app_label"], play)] += app["models"]
    return [(it, sorted(pages, key=itemgetter("name"))) for it, pages in sections.items() if pages]


@register.inclusion_tag("admin/overview/health.html")
def site_health(user: User) -> dict[str, Any]:
    return {"findings": [each for each in findings.current() if each.is_for(user)]}


@register.inclusion_tag("admin/overview/usage.html")
def site_usage() -> dict[str, Any]:
    recent = usage.recent()
    return {"usage": recent, "days": usage.DAYS, "total": sum(recent.rounds)}
