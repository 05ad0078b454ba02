"""Mail goes in its recipient's language, and what staff do is stored in nobody's."""

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import translation

from accounts import players
from accounts.bots import making
from accounts.models import Player, User
from common.languages import ENGLISH
from common.models import Mail
from hosting.backups import archive, automatic
from hosting.watch import findings, trouble
from owner import invitations, moderation
from owner.overview.findings import Finding, State
from tests.support.contests import account
from tests.support.languages import PSEUDO, disguised, pseudo
from tests.support.people import PASSWORD

IN_ENGLISH, DISGUISED = {"Accept-Language": "en"}, {"Accept-Language": PSEUDO}


@pytest.fixture(autouse=True)
def _in_pseudo():
    with pseudo():
        yield


def reader_of(language, name="Ann"):
    player = account(name)
    player.user.mail_language = language
    player.user.save()
    return player


def is_disguised(address):
    """Whether the latest mail to it is. Its subject and body must agree."""
    mail = Mail.objects.filter(recipient=address).latest("pk")
    assert ("⟦" in mail.subject) == ("⟦" in mail.body) == ("Hello," not in mail.body)
    return "⟦" in mail.subject


@pytest.mark.parametrize("page", ["/accounts/password/reset/", "/accounts/signup/"])
@pytest.mark.parametrize(("own", "strangers"), [(ENGLISH, DISGUISED), (PSEUDO, IN_ENGLISH)])
def test_a_stranger_does_not_choose_the_language_of_an_accounts_mail(page, own, strangers):
    email = reader_of(own).user.email
    Client(headers=strangers).post(
        page, {"email": email, "password1": PASSWORD, "password2": PASSWORD}
    )
    assert is_disguised(email) == (own == PSEUDO)


@pytest.mark.parametrize("page", ["/accounts/password/reset/", "/accounts/signup/"])
@pytest.mark.parametrize("headers", [IN_ENGLISH, DISGUISED])
def test_a_new_address_gets_the_language_of_the_page_that_asked(page, headers):
    fields = {"email": "new@example.org", "password1": PASSWORD, "password2": PASSWORD}
    Client(headers=headers).post(page, fields)
    assert is_disguised("new@example.org") == (headers is DISGUISED)


def test_staff_write_to_each_player_in_the_players_language(admin):
    for player in (reader_of(ENGLISH), reader_of(PSEUDO, "Bea")):
        expected = player.user.mail_language == PSEUDO
        with translation.override(ENGLISH if expected else PSEUDO):
            moderation.rename(player=player, name=f"Kind {player.pk}", by=admin)
            assert is_disguised(player.user.email) == expected
            moderation.suspend(player=player, reason="Rude", by=admin)
            assert is_disguised(player.user.email) == expected
            moderation.lift_suspension(player=player, by=admin)
            assert is_disguised(player.user.email) == expected


def test_an_invitation_is_in_the_sites_language():
    with translation.override(ENGLISH):
        invitations.invite(emails=["new@example.org"], sign_up_link="/accounts/signup/")
    assert is_disguised("new@example.org")


def test_each_admin_hears_of_trouble_in_their_own_language(settings, monkeypatch):
    for language in (ENGLISH, PSEUDO):
        User.objects.create_superuser(f"{language}@example.org", mail_language=language)

    def found():
        return [Finding("disks", translation.gettext("Disk space"), State.TROUBLE, [])]

    monkeypatch.setattr(trouble.findings, "current", found)
    settings.SECONDS = settings.SECONDS | {"lasting_trouble": 0}
    trouble.Lookout().look()
    bodies = dict(Mail.objects.values_list("recipient", "body"))
    assert "Disk space" in bodies[f"{ENGLISH}@example.org"]
    assert "⟦" not in bodies[f"{ENGLISH}@example.org"]
    assert disguised("Disk space") in bodies[f"{PSEUDO}@example.org"]


def test_a_failed_backup_is_worded_for_whoever_reads_of_it(settings, tmp_path):
    settings.BACKUP_DIR, settings.BACKUP_BUDGET_BYTES = tmp_path, 1
    automatic.keep_up(lambda draft: automatic.folder.require_room(more=2))
    assert automatic.last_failure().fault is archive.Fault.OVER_BUDGET
    (finding,) = findings.backups()
    assert "one backup needs more" not in finding.lines[-1]


def test_the_log_is_worded_for_whoever_reads_it(admin, staff_client):
    rude, gone = Player.objects.create(guest_name="Stinker"), Player.objects.create()
    number = gone.pk
    moderation.rename(player=rude, name="Rose", by=admin)
    moderation.erase(doomed=[gone], by=admin)
    assert "⟦" not in str(list(LogEntry.objects.values_list("object_repr", "change_message")))

    history = f"/admin/accounts/player/{rude.pk}/history/"
    for page in ("/admin/admin/logentry/", history):
        assert (
            "Renamed. From “Stinker” to “Rose”." in staff_client.get(page, headers=IN_ENGLISH).text
        )
        assert disguised("Renamed.") in staff_client.get(page, headers=DISGUISED).text
    erased = disguised("Erased player %(number)d") % {"number": number}
    assert erased in staff_client.get("/admin/admin/logentry/").text


def test_djangos_own_entries_name_their_fields_in_the_readers_language(set_up, staff_client):
    set_up(welcome="Hello")
    assert disguised("welcome") in staff_client.get("/admin/admin/logentry/").text


def test_permissions_are_named_in_the_readers_language(admin, staff_client):
    page = staff_client.get(f"/admin/accounts/user/{admin.pk}/change/").text
    assert disguised("%(things)s: can view") % {"things": disguised("retired names")} in page
    assert "Can view" not in page


def test_a_guests_stand_in_name_is_worded_but_not_exported_so(client):
    guest = Player.objects.create()
    session = client.session
    session[players.GUEST_KEY] = guest.pk
    session.save()
    assert f"<bdi>{disguised('Guest')}</bdi>" in client.get("/accounts/browser/").text
    assert client.get("/accounts/export/").json()["name"] == "Guest"


def test_the_bots_api_answers_in_english(client):
    bot, secret = making.make_bot(maker=account("Ann").user, name="Robo")
    moderation.shut_out(bot, "Rude")
    answer = client.get("/api/me/", headers=DISGUISED | {"Authorization": f"Bearer {secret}"})
    assert answer.json()["error"].startswith("You are suspended from playing here.")
