"""Bots for tests. Every answer that one gets is checked against the OpenAPI schema."""

import re
from urllib.parse import urlencode

from django.test import Client
from jsonschema import Draft202012Validator

from accounts.bots.schema import SCHEMA


class Program:
    """It has a token, and keeps no cookies."""

    def __init__(self, secret):
        self.headers = {"Authorization": f"Bearer {secret}"}
        self._client = Client(enforce_csrf_checks=True, headers=self.headers)

    def send(self, method, path, **fields):
        answer = self._client.generic(
            method, path, urlencode(fields), "application/x-www-form-urlencoded"
        )
        assert not answer.cookies
        assert answer.status_code == 200 or answer.status_code >= 400
        shape = _shape_of(method, path, answer.status_code)
        Draft202012Validator(shape | {"components": SCHEMA["components"]}).validate(answer.json())
        return answer

    def post(self, path, **fields):
        return self.send("POST", path, **fields)


def _shape_of(method, path, status):
    if status != 200:
        return {"$ref": "#/components/schemas/Refusal"}
    (route,) = [
        each for each in SCHEMA["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", each), path)
    ]
    response = SCHEMA["paths"][route][method.lower()]["responses"]["200"]
    if "$ref" in response:
        response = SCHEMA["components"]["responses"][response["$ref"].rpartition("/")[2]]
    return response["content"]["application/json"]["schema"]


def new_token(account, name="Robo"):
    """On a running site: make a bot as its maker would."""
    return re.search(r"plumb_\w+", account.post("/accounts/bots/", name=name).text)[0]
