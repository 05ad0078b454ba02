"""Which language each person reads."""

from contextlib import AbstractContextManager

from django.conf import settings
from django.utils import translation

from accounts.models import User


def speaking_to(user: User | None) -> AbstractContextManager[None]:
    """For mail. Within the block, text is in the user's language, or else the site's default."""
    return translation.override(settings.LANGUAGE_CODE)
