"""Each half-made set-up behind an https proxy either works or names the setting that it lacks."""

import re
from http.client import HTTPConnection

import pytest
from django.test import Client

NAME = "play.example.org"
PROXIED = {"Host": NAME, "X-Forwarded-For": "203.0.113.7", "X-Forwarded-Proto": "https"}

pytestmark = pytest.mark.django_db


def submit(headers):
    client = Client(enforce_csrf_checks=True, headers=headers)
    token = client.get("/four-in-a-row/").cookies["csrftoken"].value
    return client.post("/four-in-a-row/", {"csrfmiddlewaretoken": token})


def test_with_no_setting_the_page_and_the_log_name_the_address_setting(client, caplog):
    page = client.get("/", headers=PROXIED)
    assert page.status_code == 400
    assert "PLUMBLINE_URL" in page.text
    assert "PLUMBLINE_URL" in caplog.text


@pytest.mark.parametrize("host", [NAME, "localhost:8000"])
def test_with_only_the_host_allowed_or_rewritten_a_form_names_the_address_setting(settings, host):
    settings.ALLOWED_HOSTS = [NAME, "localhost"]
    page = submit(PROXIED | {"Host": host, "Origin": f"https://{NAME}"})
    assert page.status_code == 403
    assert "PLUMBLINE_URL" in page.text
    assert "cookies" not in page.text


def test_a_forged_form_does_not_get_its_own_address_recommended():
    page = submit({"Origin": "https://forger.example"})
    assert page.status_code == 403
    assert "forger" not in page.text


def test_a_form_with_no_cookie_is_still_told_so():
    client = Client(enforce_csrf_checks=True, headers={"Origin": "http://testserver"})
    assert "cookies are off" in client.post("/four-in-a-row/").text


def test_a_monitor_may_use_any_name_for_the_process(client, settings):
    settings.METRICS_TOKEN = "token"
    headers = {"Host": "web1:8000", "Authorization": "Bearer token"}
    paths = ("/healthz", "/metrics", "/")
    assert [client.get(path, headers=headers).status_code for path in paths] == [200, 200, 400]


def test_a_proxy_count_that_is_too_high_is_named(client, settings):
    settings.ALLOWED_HOSTS, settings.ALLAUTH_TRUSTED_PROXY_COUNT = [NAME], 2
    assert "PLUMBLINE_PROXY_COUNT" in client.post("/accounts/login/", headers=PROXIED).text


def test_with_only_the_address_the_site_works_and_never_redirects_for_ever(start_site):
    web = start_site(PLUMBLINE_URL=f"https://{NAME}").services["web"]

    def send(path, headers, method="GET"):
        connection = HTTPConnection("127.0.0.1", web.port)
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    token = re.search(r"csrftoken=(\w+)", str(send("/four-in-a-row/", PROXIED).headers))[1]
    form = {"Origin": f"https://{NAME}", "Cookie": f"csrftoken={token}", "X-CSRFToken": token}
    assert send("/four-in-a-row/", PROXIED | form, "POST").status == 302
    assert "PLUMBLINE_PROXY_COUNT" in web.output

    plain = send("/rules/", PROXIED | {"X-Forwarded-Proto": "http"})
    assert (plain.status, plain.headers["Location"]) == (301, f"https://{NAME}/rules/")
    again = send("/rules/?a=1", {"Host": NAME}).headers["Location"].removeprefix(f"https://{NAME}")
    assert "X-Forwarded-Proto" in send(again, {"Host": NAME}).text
