"""Where mail goes when there is no SMTP server."""

import secrets
from collections.abc import Sequence

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone


class LocalMailBackend(BaseEmailBackend):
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
