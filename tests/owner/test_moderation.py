import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client

from accounts import players, suspensions
from accounts.bots.making import make_bot
from accounts.bots.tokens import BotCredentials
from accounts.credentials import Credentials
from accounts.models import Player, User
from common.names import likeness
from common.refusals import Refusal
from engine.rules.formats import FOUR_IN_A_ROW
from events.running import entries, lifecycle
from games.play import local
from games.values.terms import Terms
from owner import moderation
from owner.admin.log import worded_act
from owner.models import RetiredName
from rooms.challenges import posting
from rooms.models import Challenge
from rooms.seats import seating
from tests.accounts.test_signup import sign_up
from tests.support.bots import Program
from tests.support.clubs import add_member, card_client
from tests.support.contests import account, beat, terms
from tests.support.events import make_event
from tests.support.people import WHITE_WINS, client_of, play, start_round
from tests.support.rooms import Table

PLAYERS = "/admin/accounts/player/"
A_ROUND = {"opponent": "device"}


def tables_with(text):
    return {
        model._meta.label
        for model in apps.get_models()
        if any(text in str(row) for row in model._base_manager.values_list())
    }


@pytest.fixture(params=["guest", "account", "member", "bot"])
def rude(request, club, owner):
    return {
        "guest": lambda: Player.objects.create(guest_name="Stinker"),
        "account": lambda: players.player_of(
            User.objects.create_user("s@example.org", name="Stinker")
        ),
        "member": lambda: add_member(club, "Stinker").player,
        "bot": lambda: make_bot(maker=owner.user, name="Stinker")[0],
    }[request.param]()


def test_a_rename_reaches_every_stored_copy(rude, club, staff_client):
    coach = club.coaches.get().player
    Table(rude, coach).play(WHITE_WINS)
    in_play = Table(coach, rude)
    play(start_round(rude), "a1")
    local.start(
        player=rude,
        terms=terms(),
        opponent="device",
        strength="",
        side="",
        names=("Stinker", "Pal"),
    )
    if not rude.is_member:
        event = make_event(coach, "Other", allows_bots=True)
        entries.join(code=event.code, player=rude, name="Stinker")
        lifecycle.start(code=event.code, by=coach)
    before = in_play.round

    staff_client.post(f"{PLAYERS}{rude.pk}/rename/", {"name": "Sam", "retires": "on"})
    assert tables_with("Stinker") == {"owner.RetiredName", "admin.LogEntry"}
    assert tables_with("'Pal'") == {"games.Round"}
    assert in_play.round.black_name == ("BOT Sam" if rude.is_bot else "Sam")
    assert (in_play.round.version, in_play.round.revision > before.revision) == (
        before.version,
        True,
    )


@pytest.mark.parametrize(
    "spelling",
    [
        "STINKER",
        "S t i n k e r",
        "stin-ker!",
        "Stínker",
        "St1nk3r",
        "\u0405tin\u043a\u0435r",
        "\uff33tinker",
    ],
)
def test_a_retired_name_has_one_likeness_in_any_spelling(spelling):
    assert likeness(spelling) == likeness("Stinker") != likeness("Stinger")


def test_likeness_keeps_other_names_apart():
    assert likeness("Straße") == likeness("STRASSE")
    assert len({likeness(name) for name in ("李雷", "李明", "💩", "🙂", "!!", "??")}) == 6


def test_nobody_can_take_the_old_name_until_it_is_freed(admin, staff_client, owner, club):
    moderation.rename(player=Player.objects.create(guest_name="Stinker"), name="Sam", by=admin)
    room, event = seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW)), make_event(owner)
    name = {"name": "stin ker"}
    for page in (
        Client().post(f"/r/{room.code}/", name),
        Client().post(f"/e/{event.code}/", name),
        Client().post("/four-in-a-row/", {"opponent": "device", "first": "STINKER"}),
        sign_up(Client(), **name),
        client_of(owner).post("/accounts/", name),
        client_of(owner).post("/accounts/bots/", name),
        client_of(club.coaches.get().player).post(f"/c/{club.code}/members/", {"text": "STINKER"}),
    ):
        assert "not allowed here" in page.text, page.request["PATH_INFO"]
    sign_up(client_of(Player.objects.create(guest_name="Stinker")), "stinker@example.org")
    assert User.objects.get(email="stinker@example.org").name == "Player"

    freeing = f"/admin/owner/retiredname/{RetiredName.objects.get().pk}/delete/"
    staff_client.post(freeing, {"post": "yes"})
    assert client_of(owner).post("/accounts/", name).status_code == 302


def test_a_new_name_on_the_accounts_page_is_the_same_rename(owner, staff_client, mailoutbox):
    round = beat(owner, account("Bob"))
    fields = {"name": "Sam", "is_active": "on"}
    staff_client.post(f"/admin/accounts/user/{owner.user_id}/change/", fields)
    round.refresh_from_db()
    assert (round.white_name, RetiredName.objects.get().name) == ("Sam", "Owner")
    assert "changed your name to Sam" in mailoutbox[-1].body


def test_a_suspension_says_why_and_holds_until_it_is_lifted(anyone):
    player, client = anyone
    boss = client_of(players.player_of(User.objects.create_superuser("boss@example.org")))
    socket = Credentials.from_session(client.session.session_key)
    boss.post(f"{PLAYERS}{player.pk}/suspend/", {"reason": "Being <b>unkind"})
    assert not socket.are_current()
    assert "Being <b>unkind" in str(suspensions.of(player.pk))
    for page, status in ((client.get("/"), 200), (client.post("/four-in-a-row/", A_ROUND), 403)):
        assert (page.status_code, page.text.count("Being &lt;b&gt;unkind")) == (status, 1)
    assert client.get("/accounts/export/").json()["suspended_for"] == "Being <b>unkind"

    assert "Lift the suspension" in boss.get(f"{PLAYERS}{player.pk}/change/").text
    boss.post(f"{PLAYERS}{player.pk}/lift/")
    assert socket.are_current()
    assert client.post("/four-in-a-row/", A_ROUND).status_code == 302
    assert LogEntry.objects.count() == 2


def test_a_suspension_closes_challenges_both_ways(admin, owner, mailoutbox):
    beat(owner, bob := account("Bob"))
    posting.post(poster=owner, terms=terms())
    posting.post(poster=bob, terms=terms(), opponent_id=owner.pk)
    moderation.suspend(player=owner, reason="Cheating", by=admin)
    assert not Challenge.objects.exists()
    with pytest.raises(Refusal):
        posting.post(poster=bob, terms=terms(), opponent_id=owner.pk)
    assert "“Cheating”" in mailoutbox[-1].body


@pytest.mark.parametrize("is_the_maker", [True, False])
def test_a_bots_token_stops_with_it_or_its_maker(admin, owner, is_the_maker):
    bot, secret = make_bot(maker=owner.user, name="Robo")
    socket, suspended = BotCredentials.from_secret(secret), owner if is_the_maker else bot
    assert socket.are_current()
    moderation.suspend(player=suspended, reason="Flooding", by=admin)
    answer = Program(secret).post("/games/7x6-4-down/")
    assert (answer.status_code, "Flooding" in answer.json()["error"]) == (403, True)
    assert not socket.are_current()
    moderation.lift_suspension(player=suspended, by=admin)
    assert socket.are_current()


def test_a_suspension_follows_a_guest_into_an_account(admin, guest, owner):
    moderation.suspend(player=guest, reason="Abuse", by=admin)
    assert sign_up(client_of(guest)).status_code == 403
    players.take_over(guest=guest, account=owner)
    assert Player.objects.get(pk=owner.pk).suspended_for == "Abuse"


def test_the_suspended_can_hand_over_the_tablet_and_erase_their_data(admin, guest, club):
    member = add_member(club, "Ada")
    for player in (guest, member.player):
        moderation.suspend(player=player, reason="Abuse", by=admin)
    tablet = card_client(member)
    tablet.post("/accounts/afresh/")
    assert tablet.post("/four-in-a-row/", A_ROUND).status_code == 302
    client_of(guest).post("/accounts/delete/")
    assert not Player.objects.filter(pk=guest.pk).exists()


def test_anyone_is_found_and_erased_in_the_admin(rude, club, admin, staff_client):
    table = Table(rude, club.coaches.get().player)
    table.play(WHITE_WINS)
    moderation.suspend(player=rude, reason="Stinker is rude", by=admin)
    assert f"{PLAYERS}{rude.pk}/change/" in staff_client.get(PLAYERS, {"q": "stINK"}).text
    assert "Stinker" in staff_client.get(PLAYERS, {"kind": "suspended"}).text
    assert staff_client.get(PLAYERS, {"left_in__startswith": "a"}).status_code == 400
    assert "1 round" in staff_client.get(f"{PLAYERS}{rude.pk}/delete/").text
    staff_client.post(f"{PLAYERS}{rude.pk}/delete/", {"post": "yes"})
    assert tables_with("Stinker") == set()
    assert table.round.white_name == "Deleted player"
    acts = map(worded_act, LogEntry.objects.order_by("pk"))
    assert list(acts) == ["Suspended.", "Erased."]


def test_an_erased_guest_is_not_told_that_their_games_have_moved(guest, owner, staff_client):
    client, room = client_of(guest), seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW))
    erasure = {"action": "delete_selected", "_selected_action": guest.pk, "post": "yes"}
    staff_client.post(PLAYERS, erasure)
    assert not Player.objects.guests().exists()
    assert not players.guest_has_moved(client.get(room.get_absolute_url()).wsgi_request)


def test_staff_cannot_rise_above_their_permissions(admin, guest):
    helper = User.objects.create_user("helper@example.org", is_staff=True)
    client = client_of(players.player_of(helper))
    assert client.post(f"{PLAYERS}{guest.pk}/suspend/", {"reason": "No"}).status_code == 403

    names = ("change_user", "change_player", "delete_player")
    helper.user_permissions.set(Permission.objects.filter(codename__in=names))
    promotion = {"name": "helper", "is_active": "on", "is_superuser": "on"}
    client.post(f"/admin/accounts/user/{helper.pk}/change/", promotion)
    assert list(User.objects.filter(is_superuser=True)) == [admin]
    assert client.post(f"/admin/accounts/user/{admin.pk}/change/", {"name": "x"}).status_code == 403
    assert client.post(f"{PLAYERS}{admin.player.pk}/delete/", {"post": "yes"}).status_code == 403
    refused = client.post(f"{PLAYERS}{admin.player.pk}/suspend/", {"reason": "No"})
    assert "Only a superuser" in refused.text
    with pytest.raises(Refusal, match="yourself"):
        moderation.suspend(player=admin.player, reason="No", by=admin)


def test_a_rename_that_changes_nothing_is_refused(rude, staff_client):
    page = staff_client.post(f"{PLAYERS}{rude.pk}/rename/", {"name": "Stinker", "retires": "on"})
    assert "That is their name already." in page.text
    assert not LogEntry.objects.exists()


def test_a_rename_makes_no_namesakes_in_a_club(club, staff_client):
    add_member(club, "Ada")
    rude = add_member(club, "Stinker").player
    page = staff_client.post(f"{PLAYERS}{rude.pk}/rename/", {"name": "ada", "retires": "on"})
    assert "Another member has that name." in page.text
    assert Player.objects.get(pk=rude.pk).name == "Stinker"
    assert not RetiredName.objects.exists()


@pytest.mark.parametrize(("retires", "listed_as"), [(True, "Sam"), (False, "Stinker")])
def test_a_retired_name_leaves_the_coachs_list_too(club, admin, retires, listed_as):
    member = add_member(club, "Stinker")
    club.members.update(listed_as="Stinker")
    moderation.rename(player=member.player, name="Sam", by=admin, retires=retires)
    assert club.members.get().listed_as == listed_as


def test_a_coach_sees_that_a_member_is_suspended_but_not_why(club, admin):
    moderation.suspend(player=add_member(club, "Ada").player, reason="Stalling", by=admin)
    page = client_of(club.coaches.get().player).get(f"/c/{club.code}/members/").text
    assert "Suspended by the site’s staff" in page
    assert "Stalling" not in page
