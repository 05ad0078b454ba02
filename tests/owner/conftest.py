import pytest

from accounts.models import Player, User
from common import identity
from tests.support.clubs import add_member, card_client, make_club
from tests.support.contests import account
from tests.support.people import client_of


@pytest.fixture(autouse=True)
def _forget_the_identity(db):
    yield
    identity.SOURCE.latest = identity.Identity()


@pytest.fixture
def admin(staff_client):
    return User.objects.get(is_superuser=True)


@pytest.fixture
def set_up(staff_client):
    """Saves the site's settings as the owner would, and gives the form's errors."""

    def save(**fields):
        fields = {"name": "Plumbline", "sign_ups": "anyone"} | fields
        answer = staff_client.post("/admin/owner/sitesettings/1/change/", fields)
        return {} if answer.status_code == 302 else answer.context["adminform"].form.errors

    return save


@pytest.fixture
def club():
    return make_club(account("Coach"))


@pytest.fixture(params=["guest", "member", "account", "coach", "staff"])
def anyone(request, club, admin):
    """A player of each kind in turn, and their browser."""
    if request.param == "member":
        member = add_member(club, "Ada")
        return member.player, card_client(member)
    player = {
        "guest": lambda: Player.objects.create(guest_name="Gus"),
        "account": lambda: account("Ann"),
        "coach": lambda: club.coaches.get().player,
        "staff": lambda: admin.player,
    }[request.param]()
    return player, client_of(player)
