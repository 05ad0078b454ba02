from tests.support.people import PASSWORD


def sign_in_and_keep(client):
    """As the owner, who says that the guest's things are theirs."""
    asked = client.post("/accounts/login/", {"login": "owner@example.org", "password": PASSWORD})
    client.post(asked.url, {"answer": "yes"})
