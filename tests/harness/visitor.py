"""Someone with a cookie jar, for driving a running site without a browser."""

import json
from dataclasses import dataclass
from email.message import Message
from http.cookiejar import CookieJar
from io import BytesIO
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, Request
from urllib.response import addinfourl

from tests.harness.sites import Site


@dataclass(frozen=True)
class Page:
    status: int
    path: str
    text: str
    headers: Message

    @property
    def json(self) -> Any:
        return json.loads(self.text)

    @property
    def key(self) -> str:
        """The round's id or the room's code, from the address."""
        return self.path.split("/")[2]


class Visitor:
    def __init__(self, site: Site, cookie: str = "") -> None:
        self.site, self._jar, self._opener = site, CookieJar(), site.opener()
        self._opener.add_handler(HTTPCookieProcessor(self._jar))
        if cookie:  # as if the site had sent it
            (headers := Message())["Set-Cookie"] = f"{cookie}; Path=/"
            answer: Any = addinfourl(BytesIO(), headers, site.url)
            self._jar.extract_cookies(answer, Request(site.url))

    @property
    def cookies(self) -> dict[str, str]:
        return {cookie.name: cookie.value or "" for cookie in self._jar}

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def get(self, path: str, headers: dict[str, str] | None = None) -> Page:
        return self._open(Request(urljoin(self.site.url, path), headers=headers or {}))

    def post(self, path: str, /, **fields: object) -> Page:
        if "csrftoken" not in self.cookies:
            self.get("/rules/")
        headers = {"X-CSRFToken": self.cookies.get("csrftoken", ""), "Origin": self.site.url}
        return self._open(
            Request(urljoin(self.site.url, path), urlencode(fields).encode(), headers)
        )

    def _open(self, request: Request) -> Page:
        try:
            response = self._opener.open(request, timeout=60)
        except HTTPError as refusal:
            response = refusal
        with response:
            text = response.read().decode(errors="replace")
        return Page(response.status, urlsplit(response.url).path, text, response.headers)
