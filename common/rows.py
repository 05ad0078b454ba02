"""Reading and writing one row by its key, with SQL that is built once.

The ORM takes several times longer to build such a statement than the database takes to run it.
These are for what happens on every move or in every round. Everything else uses querysets.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)


def get(model: type[Row], pk: object, *, for_update: bool = False) -> Row | None:
    """Like `filter(pk=pk).first()`, or the same after `select_for_update()`."""
    return next(iter(model._default_manager.raw(_select(model, for_update), [pk])), None)


def update(row: Model, values: Mapping[str, Any], *, unchanged: tuple[str, ...] = ()) -> bool:
    """Store plain values, if the `unchanged` fields still hold what they do in `row`.

    Returns whether it did. Like `QuerySet.update`, it leaves `row` as it is.
    """
    conditions = (row._meta.pk.name, *unchanged)
    sql, fields = _update(type(row), tuple(values), conditions)
    given = (*values.values(), *(getattr(row, name) for name in conditions))
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        pairs = zip(fields, given, strict=True)
        cursor.execute(sql, [field.get_db_prep_save(value, database) for field, value in pairs])
        return bool(cursor.rowcount)


@cache
def _select(model: type[Model], for_update: bool) -> str:
    sql, _ = model._default_manager.filter(pk="0").order_by().query.sql_with_params()
    locks = for_update and connection.features.has_select_for_update
    return f"{sql} {connection.ops.for_update_sql()}" if locks else sql


@cache
def _update(
    model: type[Model], names: tuple[str, ...], conditions: tuple[str, ...]
) -> tuple[str, list[Field[Any, Any]]]:
    quote = connection.ops.quote_name
    fields: list[Any] = [model._meta.get_field(name) for name in (*names, *conditions)]
    terms = [f"{quote(field.column)} = %s" for field in fields]
    changes, where = ", ".join(terms[: len(names)]), " AND ".join(terms[len(names) :])
    return f"UPDATE {quote(model._meta.db_table)} SET {changes} WHERE {where}", fields
