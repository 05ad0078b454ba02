import pytest

from games.models import SavedGame

pytestmark = pytest.mark.django_db

DESIGN = {"width": 5, "height": 5, "target": 4, "gravity": "off"}


def save(client, name, **extra):
    return client.post("/more-games/", DESIGN | {"name": name} | extra, follow=True)


def names():
    return list(SavedGame.objects.values_list("name", flat=True))


def test_a_second_name_replaces_the_first_only_when_asked_to(client):
    save(client, "Sprint")
    assert "You already keep" not in save(client, " Sprint ").text
    assert "You already keep this design" in save(client, "Dash").text
    assert names() == ["Sprint"]
    save(client, "Dash", rename="")
    assert names() == ["Dash"]


def test_a_removal_is_offered_back_once(client):
    save(client, "<i>Sprint</i>")
    page = client.post("/games/5x5-4-off/unsave/", follow=True).text
    assert "&lt;i&gt;Sprint&lt;/i&gt;</bdi></b> is removed" in page
    assert names() == []
    assert "is removed" not in client.get("/more-games/").text


def test_an_undo_does_not_replace_a_name_that_was_given_since(client):
    save(client, "Dash")
    assert "You already keep this design" in save(client, "Sprint", undo="").text
    assert names() == ["Dash"]
