"""Where the postman takes mail: an SMTP server, or else the terminal and a folder."""

import secrets
import smtplib
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone

# RFC 5321, 4.5.3.2.6. A server that has the whole message will deliver it even if we stop waiting.
_SECONDS_FOR_THE_LAST_REPLY = 600


class _Patient(smtplib.SMTP):
    last_reply = (0, b"")

    def data(self, msg: Any) -> tuple[int, bytes]:
        assert self.sock
        self.sock.settimeout(_SECONDS_FOR_THE_LAST_REPLY)
        self.last_reply = super().data(msg)
        self.sock.settimeout(self.timeout)
        return self.last_reply


class _PatientWithTls(_Patient, smtplib.SMTP_SSL):
    pass


class SmtpBackend(smtp.EmailBackend):
    receipt = ""  # what the server said on taking the last message

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        count = super().send_messages(email_messages)
        if isinstance(self.connection, _Patient):
            code, words = self.connection.last_reply
            self.receipt = f"{code} {words.decode(errors='replace')}"
        return count

    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _PatientWithTls if self.use_ssl else _Patient


class FolderBackend(BaseEmailBackend):
    """Prints each message, and saves it under `mail/` in the data folder."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        folder = settings.DATA_DIR / "mail"
        folder.mkdir(exist_ok=True)
        for message in email_messages:
            # Plain text, because MIME would fold a long link over two lines.
            text = f"To: {', '.join(message.to)}\nSubject: {message.subject}\n\n{message.body}\n"
            name = f"{timezone.now():%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.txt"
            (folder / name).write_text(text, encoding="utf-8")
            print(f"\n{'-' * 72}\n{text}{'-' * 72}", flush=True)
        return len(email_messages)


def clear_folder(*, before: datetime) -> None:
    for path in (settings.DATA_DIR / "mail").glob("*.txt"):
        if path.stat().st_mtime < before.timestamp():
            path.unlink(missing_ok=True)
