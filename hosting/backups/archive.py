"""Backups that do not depend on the kind of database, or on the release that restores them.

A backup is gzipped JSON lines. The first is the `Header`, and each other line is one row.
A restore migrates to exactly the header's migrations, loads the rows, and then migrates on, so an
old backup is upgraded just as a live database would be.
"""

import gzip
import json
import os
import zlib
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from enum import IntEnum
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO, TextIO

from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils.crypto import salted_hmac
from django.utils.duration import duration_iso_string

from hosting import data_folder, releases

BACKUP_VERSION = 2
_BATCH = 50  # a row may hold a model of several megabytes
_DAMAGE = (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError)
_WEIGHED = ("player", "round", "modelversion")
_CHECK_SETTINGS = "Check PLUMBLINE_DATA_DIR and DATABASE_URL."
# Tables that have rows in a site that nobody has used.
_BOOKKEEPING = {
    "django_migrations",
    "django_content_type",
    "auth_permission",
    "games_pulse",
    "hosting_probe",
    "hosting_trouble",
}

Tables = dict[str, type[Model]]


class Fault(IntEnum):
    """Why no backup was made. It is also the exit status of the process that tried."""

    OTHER = 1
    OVER_BUDGET = 10
    NO_ROOM_FOR_BACKUPS = 11
    NO_ROOM_FOR_DATA = 12
    MISREAD = 13


class BackupError(Exception):
    def __init__(self, text: str, fault: Fault = Fault.OTHER) -> None:
        super().__init__(text)
        self.fault = fault


def fault_of(error: Exception) -> Fault:
    return error.fault if isinstance(error, BackupError) else Fault.OTHER


@dataclass(frozen=True)
class Header:
    applied: list[releases.Migration]
    key: str  # only one that the site generated: a host who gives their own keeps it elsewhere
    key_mark: str  # tells the key from any other. Version 1 has neither


def write(path: Path, *, replace_larger: bool = False) -> int:
    """The file is replaced only by a finished backup, and not by one of a far smaller site."""
    if path.resolve() in (Path(connection.settings_dict["NAME"]), settings.SECRET_KEY_FILE):
        raise BackupError("the site itself needs that file.")
    with TemporaryDirectory(prefix=f"{path.name}.partial-", dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(0o600)
        counts = write_and_read_back(draft.open("wb"))
        now, before = _size(counts), 0 if replace_larger else _size(_count_rows(path))
        if now < before / 2:
            raise BackupError(
                f"it holds {before:,} players, rounds and models, and {source()} only {now:,}. "
                f"{_CHECK_SETTINGS} If they are right, add --replace-larger."
            )
        draft.replace(path)
    return counts.total()


def write_and_read_back(draft: BinaryIO) -> Counter[str]:
    """Fill and close a new file. Returns how many rows of each model it holds."""
    with draft:
        with gzip.open(draft, "wt", 3) as file, _snapshot():
            counts = _dump(file)
        draft.flush()
        os.fsync(draft.fileno())
    read_header(path := Path(draft.name))
    if _count_rows(path) != counts:
        raise BackupError("it does not read back as it was written.", Fault.MISREAD)
    return counts


def read_header(path: Path) -> Header:
    try:
        with gzip.open(path, "rt") as file:
            header = json.loads(file.readline())
            while file.read(1 << 20):  # gzip checks its checksum at the end
                pass
        if (version := header["plumbline_backup"]) > BACKUP_VERSION:
            raise BackupError(f"it has version {version}, and this release reads {BACKUP_VERSION}.")
        applied = [(app, name) for app, name in header["migrations"]]
    except _DAMAGE:
        raise BackupError("it is not a whole Plumbline backup.") from None
    if unknown := releases.first_unknown(applied):
        raise BackupError(f"it comes from a later release (migration {unknown}).")
    return Header(applied, header.get("secret_key", ""), header.get("key_mark", ""))


def restore(path: Path, header: Header, *, new_secret_key: bool = False) -> int:
    """All or nothing, so a restore that was interrupted can simply be run again."""
    if not new_secret_key:
        settings.SECRET_KEY = _key_for(header)
    # SQLite changes tables inside a transaction only if its checks were turned off before it.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _drop_unused_tables()
        executor = MigrationExecutor(connection)
        executor.migrate(list(dict(header.applied).items()))  # each app's latest
        count = _load(path, _tables(executor, header.applied))
        # PostgreSQL changes no table while checks on its rows are pending.
        executor = MigrationExecutor(connection, lambda *step: connection.check_constraints())
        executor.migrate(executor.loader.graph.leaf_nodes())
        call_command("migrate", verbosity=0, interactive=False)  # adds new models' permissions
        if settings.SECRET_KEY_IS_GENERATED:
            data_folder.keep_secret_key(settings.SECRET_KEY)
    return count


def source() -> str:
    """The database, in words that show a host whether it is the one they meant."""
    where = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(where["NAME"])
    return f"the database {where['NAME']} on {where['HOST'] or 'this machine'}"


def _dump(file: TextIO) -> Counter[str]:
    executor, counts = MigrationExecutor(connection), Counter[str]()
    applied = sorted(executor.loader.applied_migrations)
    if not applied:
        raise BackupError(f"there is no site in {source()}. {_CHECK_SETTINGS}")
    if unknown := releases.first_unknown(applied):
        raise BackupError(f"the database belongs to a later release (migration {unknown}).")
    header = {
        "plumbline_backup": BACKUP_VERSION,
        "migrations": applied,
        "secret_key": settings.SECRET_KEY if settings.SECRET_KEY_IS_GENERATED else "",
        "key_mark": _mark_of(settings.SECRET_KEY),
    }
    print(json.dumps(header), file=file)
    for label, model in _tables(executor, applied).items():
        for row in model._base_manager.order_by("pk").values().iterator(_BATCH):
            print(json.dumps([label, row], default=_as_text), file=file)
            counts[label] += 1
    return counts


def _load(path: Path, tables: Tables) -> int:
    count = 0
    with connection.cursor() as cursor, gzip.open(path, "rt") as file:
        for model in tables.values():  # of any rows that the migrations made
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        for label, lines in groupby(map(json.loads, islice(file, 1, None)), lambda line: line[0]):
            while batch := [_instance(tables[label], row) for _, row in islice(lines, _BATCH)]:
                count += len(tables[label]._base_manager.bulk_create(batch))
        for statement in connection.ops.sequence_reset_sql(no_style(), [*tables.values()]):
            cursor.execute(statement)
    connection.check_constraints()
    return count


def _drop_unused_tables() -> None:
    """Clear away a site that was started but never used. Anything more is refused."""
    names = connection.introspection.table_names()
    ours = {*connection.introspection.django_table_names(), "django_migrations"}
    with connection.cursor() as cursor:

        def has_rows(name: str) -> bool:
            cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(name)} LIMIT 1")
            return bool(cursor.fetchone())

        if any(name not in ours or (name not in _BOOKKEEPING and has_rows(name)) for name in names):
            raise BackupError(
                f"{source()} is not empty. Restore into a new database or data folder."
            )
        cascade = "" if connection.vendor == "sqlite" else " CASCADE"
        for name in names:
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(name)}{cascade}")


def _count_rows(path: Path) -> Counter[str]:
    """Those that can still be read, if there is a backup at all."""
    counts = Counter[str]()
    with suppress(FileNotFoundError, *_DAMAGE), gzip.open(path, "rt") as file:
        for line in islice(file, 1, None):
            counts[json.loads(line)[0]] += 1
    return counts


def _size(counts: Counter[str]) -> int:
    # By name alone, as a model's app may differ between releases.
    return sum(n for label, n in counts.items() if label.partition(".")[2] in _WEIGHED)


def _key_for(header: Header) -> str:
    """The key that signed the backup's sessions and links, which this site must go on with."""
    if header.key_mark in ("", _mark_of(settings.SECRET_KEY)):
        return settings.SECRET_KEY
    if header.key and settings.SECRET_KEY_IS_GENERATED:
        return header.key
    if header.key:
        problem = (
            "PLUMBLINE_SECRET_KEY differs from the secret key in the backup. Restore without it, "
            f"and the backup's key is put in {settings.SECRET_KEY_FILE}."
        )
    else:
        problem = (
            "its site had its secret key from the environment, and this site's key differs. "
            "Set PLUMBLINE_SECRET_KEY to that site's key."
        )
    raise BackupError(
        f"{problem} With another key, everyone is signed out and guests lose their games; "
        "to accept that, add --new-secret-key."
    )


def _mark_of(key: str) -> str:
    return salted_hmac("backup", "", key, algorithm="sha256").hexdigest()


def _tables(executor: MigrationExecutor, applied: list[releases.Migration]) -> Tables:
    models = executor.loader.project_state(applied).apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models if not model._meta.proxy}


def _instance(model: type[Model], row: dict[str, Any]) -> Model:
    fields = model._meta.concrete_fields
    for field in fields:
        vars(field).update(auto_now=False, auto_now_add=False)  # keep the times as they were
    return model(**{field.attname: field.to_python(row[field.attname]) for field in fields})


def _as_text(value: object) -> str:
    """In a form that the field's `to_python` reads back exactly."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every table as of one moment, without holding up anyone's move."""
    # Not `atomic`, which on SQLite takes the write lock.
    begin = "BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
