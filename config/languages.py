"""The languages that the site offers, which follow from its catalogues."""

import warnings
from pathlib import Path

from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_language

from config import catalogues

ENGLISH = "en-gb"  # as in `common.languages`, which cannot be imported before the settings
# A model translated these. They are kept complete, whereas any other may be partial.
SHIPPED = ("de", "es", "zh-hans")


def prepare(folder: Path, *, is_compiled: bool) -> list[tuple[str, str]]:
    """Compile whatever has changed, and return each language's code with its name in itself."""
    if not is_compiled:
        try:
            catalogues.compile_all(folder, into=folder)
        except catalogues.BrokenCatalogue as problem:
            raise ImproperlyConfigured(problem) from None
        except OSError as error:  # such as a checkout that is read-only to the site
            warnings.warn(f"The translations could not be compiled. {error}", stacklevel=1)
    found = map(to_language, catalogues.locales_in(folder, "mo" if is_compiled else "po"))
    codes = sorted({*SHIPPED, *found} - {ENGLISH})
    return [(ENGLISH, "English"), *((code, _own_name(code)) for code in codes)]


def _own_name(code: str) -> str:
    if name := str(LANG_INFO.get(code, {}).get("name_local", "")):
        return name[0].upper() + name[1:]
    language, _, variant = code.rpartition("-")
    return f"{_own_name(language)} ({variant.upper()})" if language else code
