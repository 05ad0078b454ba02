"""The pseudo-language, for a test that runs the site in its own process."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.test import override_settings
from django.utils import translation
from django.utils.translation import trans_real

from tests.harness.pseudo import PSEUDO, disguised


class _Disguiser(gettext.NullTranslations):
    """Translates whatever it is asked to, so it needs no catalogue."""

    def gettext(self, message: str) -> str:
        return disguised(message.rpartition("\x04")[2])

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def to_language(self) -> str:
        return PSEUDO


@contextmanager
def pseudo() -> Iterator[str]:
    """Within the block the pseudo-language is active, and is the site's default.

    So the test client and sockets get it too, unless they send `Accept-Language: en`.
    """
    languages = [*settings.LANGUAGES, (PSEUDO, "Pseudo")]
    with override_settings(LANGUAGES=languages, LANGUAGE_CODE=PSEUDO):
        trans_real._translations[PSEUDO] = _Disguiser()  # type: ignore[attr-defined]
        with translation.override(PSEUDO):
            yield PSEUDO
