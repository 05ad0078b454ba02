from collections.abc import Iterator

from allauth.account.models import EmailAddress, EmailConfirmation
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.sessions.models import Session
from django.utils.translation import gettext as _

from accounts.models import Player, Token, User
from accounts.signin import addresses
from common import repeats
from common.disclosures import (
    About,
    AfterErasure,
    BrowserStorage,
    Cookie,
    Disclosure,
    Kept,
    duration,
    register,
    until_erased,
)
from common.mail import postman
from common.models import Errand, Mail


def _after_last_visit() -> str:
    # Translators: How long something is kept. "time" is such as "30 days" or "1 year".
    return _("%(time)s after your last visit.") % {"time": duration(settings.SESSION_COOKIE_AGE)}


@register
def on_the_server() -> Iterator[Disclosure]:
    yield Kept(
        About.GUEST,
        _(
            "When you first played, and the name that you typed, if any. Only your browser leads "
            "to you. When your time is up the rest of your data is erased, except that shared "
            "rounds, rooms and events keep the name."
        ),
        _after_last_visit(),
        [Player],
    )
    yield Kept(
        About.ACCOUNT,
        _(
            "Your email address, your name, a hash of your password, your browser’s time zone, "
            "the language that you last read in, and when you joined and last signed in. "
            "Other players never see the address."
        ),
        _("Until you delete the account. One that is never confirmed goes after %(time)s.")
        % {"time": duration(addresses.WAIT.total_seconds())},
        [User, EmailAddress, EmailConfirmation],
    )
    yield Kept(
        About.ACCOUNT,
        _("Your bots and their rounds, with a hash of each token and the day it was last used."),
        _("Until you delete the bot or the account."),
        [Token],
    )
    yield from _mail()
    yield Kept(About.PLAYER, _("The language that you chose, if any."), until_erased(), [Player])
    yield Kept(
        About.PLAYER,
        _("For each browser, whom it stands for, its time zone and the day of its last visit."),
        _("Until you sign out, or at most %(time)s after your last visit.")
        % {"time": duration(settings.SESSION_COOKIE_AGE)},
        [Session],
    )
    yield Kept(
        About.PLAYER,
        _(
            "Counts of your requests, by player or by network address, so that nobody can flood "
            "the site. They are held in a cache, not in the database or its backups."
        ),
        _("An hour at most."),
    )
    yield Kept(
        About.PLAYER,
        _("The hints and reviews that you are waiting for."),
        _("Until they are ready, or you stop waiting."),
        [Errand],
    )


def _mail() -> Iterator[Disclosure]:
    time = {"time": duration(postman.KEPT_FOR.total_seconds())}
    if settings.MAIL_IS_LOCAL:
        what = _("Mail to you. This site has no mail server, so it saves each mail for its host.")
        yield Kept(About.ACCOUNT, what, _("For %(time)s.") % time, [Mail])
        yield AfterErasure(_("Mail that was saved for you stays for up to %(time)s.") % time)
    else:
        what = _("Mail to you, which goes through the mail server %(host)s.")
        how_long = _("Until it is sent. A note of one that failed stays for %(time)s.") % time
        yield Kept(About.ACCOUNT, what % {"host": settings.EMAIL_HOST}, how_long, [Mail])


@register
def in_the_browser() -> Iterator[Disclosure]:
    at_most = _("At most %(time)s after your last visit.") % {
        "time": duration(settings.SESSION_COOKIE_AGE)
    }
    yield Cookie(settings.SESSION_COOKIE_NAME, _("Says which player you are."), at_most)
    yield Cookie(
        settings.CSRF_COOKIE_NAME,
        _("Stops other sites from sending forms in your name."),
        _("%(time)s after your last visit.") % {"time": duration(settings.CSRF_COOKIE_AGE or 0)},
    )
    yield Cookie("person", _("Tells an open page that someone else has taken over."), at_most)
    yield Cookie("browser", _("Leads back to the guests who played here before."), at_most)
    yield Cookie("zone", _("Holds your time zone."), _("A year after your last visit."))
    yield Cookie(
        settings.LANGUAGE_COOKIE_NAME,
        _("Holds the language that you chose."),
        _("At most %(time)s, or until someone else plays here.")
        % {"time": duration(settings.LANGUAGE_COOKIE_AGE or 0)},
    )
    yield Cookie(
        repeats.MARK_COOKIE,
        _("Stops a form that is sent twice from counting twice."),
        _("Until you close the browser."),
    )
    yield Cookie(
        CookieStorage.cookie_name, _("Carries a message to the next page."), _("Until it is shown.")
    )
    yield Cookie(
        "new_token", _("Carries a bot’s new token to its page."), _("Two minutes at most.")
    )
    yield BrowserStorage(
        "person", _("Says whose the other things here are."), _("Until someone else plays here.")
    )
    yield BrowserStorage(
        "offline…",
        _(
            "The page that is shown when the site cannot be reached, in your language, kept by a "
            "service worker. It holds nothing about you."
        ),
        _("Until the site or your language changes, or you clear the browser’s data."),
    )
