"""PostgreSQL refuses text with a NUL in it, so none may reach it as a server error."""

import pytest

ROUNDS = "/admin/games/round/"


@pytest.mark.parametrize(
    "path",
    [
        f"{ROUNDS}?format=a%00",
        f"{ROUNDS}?q=%00&q=a",
        f"{ROUNDS}?kind__exact=%00",
        f"{ROUNDS}export.csv?format=%00",
        f"{ROUNDS}a%00/change/",
        "/admin/accounts/user/?q=%00",
    ],
)
def test_a_nul_in_an_address_is_refused_by_name(staff_client, path):
    page = staff_client.get(path)
    assert (page.status_code, "NUL" in page.text) == (400, True)


@pytest.mark.django_db
def test_a_nul_in_a_cookie_is_refused(client):
    assert client.get("/my-games/", HTTP_COOKIE=r'sessionid="abcdefgh\000"').status_code == 400


def test_a_nul_in_an_admin_action_is_refused(staff_client):
    page = staff_client.post(ROUNDS, {"action": "export_json", "_selected_action": "a\0"})
    assert page.status_code == 400
