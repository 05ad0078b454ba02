"""What `check --deploy` asks beyond Django's own questions."""

from typing import Any

from django.conf import settings
from django.core import checks


def check_hosting(**kwargs: Any) -> list[checks.CheckMessage]:
    advice = {
        "plumbline.W001": (
            settings.MAIL_IS_LOCAL,
            "SMTP_URL is not set, so nobody else can confirm an account.",
        ),
        "plumbline.W002": (
            settings.IS_HTTPS and not settings.ALLAUTH_TRUSTED_PROXY_COUNT,
            "PLUMBLINE_URL is https but PLUMBLINE_PROXY_COUNT is 0. Plumbline needs a proxy for "
            "TLS, and without the count every visitor shares the proxy's rate limits.",
        ),
    }
    return [checks.Warning(text, id=code) for code, (applies, text) in advice.items() if applies]
