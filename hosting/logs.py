"""Log lines for people and for machines. Neither shows a secret."""

import json
import logging
import re
from datetime import UTC, datetime

from django.conf import settings

_HIDDEN = "[hidden]"
# Passwords in addresses, and the parts of paths that grant access.
_SECRET_PATTERNS = (
    re.compile(r"(://[^/\s:@]*:)[^\s@]+(?=@)"),
    re.compile(r"(/(?:confirm-email|first-admin|reset/key|rounds|r|ws/rooms|review)/)[^/\s]+"),
)
_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "request", "data"}


def without_secrets(text: str) -> str:
    for pattern in _SECRET_PATTERNS:
        text = pattern.sub(rf"\1{_HIDDEN}", text)
    for secret in (settings.SECRET_KEY, settings.METRICS_TOKEN, settings.EMAIL_HOST_PASSWORD):
        text = text.replace(secret, _HIDDEN) if secret else text
    return text


class WithoutTraceback(logging.Filter):
    """For events that are a visitor's doing, and no fault in the code."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.exc_info = None
        return True


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            **{key: value for key, value in vars(record).items() if key not in _STANDARD_FIELDS},
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return json.dumps(
            {
                key: value if isinstance(value, int | float) else without_secrets(str(value))
                for key, value in entry.items()
            }
        )
