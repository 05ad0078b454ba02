"""The settings of a site that a test starts: the real ones, made cheaper to start and join."""

import gc
import os
import sys
from pathlib import Path

gc.set_threshold(50_000)  # collecting less often makes the imports quicker
os.nice = lambda increment: 0  # a worker that yielded to the other tests would never get a turn
sys.modules["scipy"] = None  # type: ignore[assignment]  # no site has it, but Numba would load it

from config.settings import *  # noqa: E402, F403
from config.settings import LANGUAGES, LOCALE_PATHS  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if _pseudo := os.getenv("PLUMBLINE_TEST_PSEUDO_LOCALE"):  # see `tests.harness.pseudo`
    LOCALE_PATHS.append(Path(_pseudo))
    LANGUAGES.append(("en-xa", "⟦Pšéüdö⟧"))
