"""Backups that do not depend on the kind of database, or on the release that restores them.

A backup is gzipped JSON lines. The first names the migrations that were applied. Each
other line is one row. A restore migrates to exactly that point, loads the rows, and then
migrates on, so an old backup is upgraded just as a live database would be.
"""

import gzip
import json
import os
import zlib
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

BACKUP_VERSION = 1
_BATCH = 50  # a row may hold a model of several megabytes

Tables = dict[str, type[Model]]


class BackupError(Exception):
    pass


def write(path: Path) -> int:
    draft, count = path.with_name(f"{path.name}.partial"), 0
    private = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    with open(private, "wb") as raw, gzip.open(raw, "wt", 3) as file, _snapshot():
        executor = MigrationExecutor(connection)
        applied = sorted(executor.loader.applied_migrations)
        print(json.dumps({"plumbline_backup": BACKUP_VERSION, "migrations": applied}), file=file)
        for label, model in _tables(executor, applied).items():
            for row in model._base_manager.order_by("pk").values().iterator(_BATCH):
                print(json.dumps([label, row], default=_as_text), file=file)
                count += 1
    draft.replace(path)
    return count


def restore(path: Path) -> int:
    applied = _read_header(path)
    executor = MigrationExecutor(connection)
    if unknown := [key for key in applied if key not in executor.loader.graph.nodes]:
        raise BackupError(f"it comes from a later release (migration {'.'.join(unknown[0])}).")
    if connection.introspection.table_names():
        raise BackupError("the database is not empty. Restore into a new database or data folder.")
    executor.migrate(list(dict(applied).items()))  # each app's latest
    tables, count = _tables(executor, applied), 0
    with transaction.atomic(), gzip.open(path, "rt") as file:
        for label, lines in groupby(map(json.loads, islice(file, 1, None)), lambda line: line[0]):
            while batch := [_instance(tables[label], row) for _, row in islice(lines, _BATCH)]:
                count += len(tables[label]._base_manager.bulk_create(batch))
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), [*tables.values()]):
                cursor.execute(statement)
    call_command("migrate", verbosity=0, interactive=False)
    return count


def _read_header(path: Path) -> list[tuple[str, str]]:
    try:
        with gzip.open(path, "rt") as file:
            header = json.loads(file.readline())
            while file.read(1 << 20):  # gzip checks its checksum at the end
                pass
        version, applied = header["plumbline_backup"], header["migrations"]
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError):
        raise BackupError("it is not a whole Plumbline backup.") from None
    if version != BACKUP_VERSION:
        raise BackupError(f"it has version {version}, and this release reads {BACKUP_VERSION}.")
    return [(app, name) for app, name in applied]


def _tables(executor: MigrationExecutor, applied: list[tuple[str, str]]) -> Tables:
    models = executor.loader.project_state(applied).apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models if not model._meta.proxy}


def _instance(model: type[Model], row: dict[str, Any]) -> Model:
    fields = model._meta.concrete_fields
    for field in fields:
        vars(field).update(auto_now=False, auto_now_add=False)  # keep the times as they were
    return model(**{field.attname: field.to_python(row[field.attname]) for field in fields})


def _as_text(value: date | bytes | memoryview) -> str:
    return value.isoformat() if isinstance(value, date) else b64encode(value).decode()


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
