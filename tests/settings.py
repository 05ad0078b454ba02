"""The site's own settings, kept away from any real data."""

import atexit
import gc
import os
import shutil
import tempfile

gc.set_threshold(50_000)  # collecting less often makes the imports quicker

_folder = tempfile.mkdtemp(prefix="plumbline-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
_database = os.environ.get("PLUMBLINE_TEST_DATABASE_URL", "")
for _name in list(os.environ):
    if _name.startswith(("PLUMBLINE_", "REDIS_URL", "SMTP_URL")) and "_TEST_" not in _name:
        del os.environ[_name]
os.environ.update(
    PLUMBLINE_DATA_DIR=_folder, DATABASE_URL=_database, PLUMBLINE_BACKUP_MEGABYTES="0"
)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its threads spin at the start of every process

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, STORAGES  # noqa: E402

if not _database:
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/tests.sqlite3"}  # a file, for threads
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
