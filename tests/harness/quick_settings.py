"""The settings of a site that a test starts: the real ones, made cheaper to start and join."""

import gc
import os
import sys

gc.set_threshold(50_000)  # collecting less often makes the imports quicker
os.nice = lambda increment: 0  # a worker that yielded to the other tests would never get a turn
sys.modules["scipy"] = None  # type: ignore[assignment]  # no site has it, but Numba would load it

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
