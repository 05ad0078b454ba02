"""Whether a database belongs to this release. Code that is older than its tables fails on them."""

from collections.abc import Iterable
from functools import cache

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]  # its app and its name


def applied() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


@cache
def known() -> frozenset[Migration]:
    return frozenset(MigrationLoader(None).disk_migrations)


def first_unknown(migrations: Iterable[Migration]) -> str:
    return ".".join(min(set(migrations) - known(), default=()))


def refuse_later_database() -> None:
    if unknown := first_unknown(applied()):
        raise CommandError(
            f"The database was migrated by a later release of Plumbline (migration {unknown}). "
            "Install that release, or restore a backup from before the upgrade into a new "
            "database or data folder."
        )
