"""Reading settings from the environment. A bad value stops the start, and says why."""

import os
import secrets
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

MIN_SECRET_LENGTH = 50
_FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False, "": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def choice(name: str, default: str, allowed: Mapping[str, Any]) -> Any:
    value = text(name, default).lower()
    if value not in allowed:
        options = ", ".join(filter(None, allowed))
        raise ImproperlyConfigured(f"{name} must be one of {options}, not {value!r}.")
    return allowed[value]


def flag(name: str) -> bool:
    return bool(choice(name, "", _FLAGS))


def number(name: str, default: float) -> float:
    return _as_number(name, text(name, str(default)))


def numbers(
    name: str, defaults: Mapping[str, float], *, may_be_zero: bool = True
) -> dict[str, float]:
    """`defaults`, changed by a list such as `watchers=10,open_rooms=3`."""
    values = dict(defaults)
    for item in words(name):
        key, _, value = item.lower().partition("=")
        if key not in defaults:
            raise ImproperlyConfigured(f"{name} has no {key!r}. It knows {', '.join(defaults)}.")
        values[key] = _as_number(f"{key} in {name}", value)
        if not (values[key] or may_be_zero):
            raise ImproperlyConfigured(f"{key} in {name} must be above zero.")
    return values


def url(name: str, *schemes: str) -> SplitResult | None:
    if not text(name):
        return None
    with suppress(ValueError):
        parts = urlsplit(text(name))
        # A bare /, ? or # in a password ends the host early, and leaves the @ behind it.
        is_cut = "@" in (parts.path or parts.query) + parts.fragment
        is_whole = not is_cut and parts.port != 0 and (parts.hostname or parts.path)
        if parts.scheme in schemes and is_whole:
            return parts
    # The value may hold a password, so it is not repeated.
    starts = " or ".join(f"{scheme}://" for scheme in schemes)
    advice = " In a password, write / as %2F, ? as %3F and # as %23." if "@" in text(name) else ""
    raise ImproperlyConfigured(f"{name} must be a valid address that starts with {starts}.{advice}")


def smtp_settings(address: SplitResult) -> dict[str, Any]:
    usual_port = {"smtp": 25, "smtp+tls": 587, "smtps": 465}[address.scheme]
    return {
        "EMAIL_HOST": address.hostname,
        "EMAIL_PORT": address.port or usual_port,
        "EMAIL_HOST_USER": unquote(address.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(address.password or ""),
        "EMAIL_USE_TLS": address.scheme == "smtp+tls",
        "EMAIL_USE_SSL": address.scheme == "smtps",
    }


def folder(name: str, default: Path) -> Path:
    path = Path(text(name, str(default))).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"{name}: cannot use {path} ({error.strerror}).") from None
    return path


def secret_key(name: str, kept_at: Path) -> str:
    """The key that is given, or else one that is made once and kept."""
    if not text(name) and not kept_at.exists():
        # Linking a finished file into place lets several processes start at once.
        with tempfile.TemporaryDirectory(dir=kept_at.parent) as drafts:
            (draft := Path(drafts) / kept_at.name).touch(0o600)
            draft.write_text(secrets.token_urlsafe(MIN_SECRET_LENGTH))
            with suppress(FileExistsError):
                os.link(draft, kept_at)
    key = text(name) or kept_at.read_text().strip()
    if len(key) < MIN_SECRET_LENGTH:
        source = name if text(name) else kept_at
        raise ImproperlyConfigured(f"{source} must have at least {MIN_SECRET_LENGTH} characters.")
    return key


def _as_number(name: str, value: str) -> float:
    with suppress(ValueError):
        if 0 <= float(value) < float("inf"):
            return float(value)
    raise ImproperlyConfigured(f"{name} must be a number, zero or more, not {value!r}.")
