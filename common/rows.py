"""The UPDATE that stores a move, with SQL that is built once.

The ORM does over three times the work to build it afresh, as `tests/site/test_rows.py` checks, and
it is all that a move asks of the database. Everything else uses querysets.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model


def update(row: Model, values: Mapping[str, Any], *, unchanged: tuple[str, ...] = ()) -> bool:
    """Store plain values, if the `unchanged` fields still hold what they do in `row`.

    Returns whether it did. Like `QuerySet.update`, it leaves `row` as it is.
    """
    conditions = (row._meta.pk.name, *unchanged)
    sql, fields = _update(type(row), tuple(values), conditions)
    given = (*values.values(), *(getattr(row, name) for name in conditions))
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up at every use
    with database.cursor() as cursor:
        pairs = zip(fields, given, strict=True)
        cursor.execute(sql, [field.get_db_prep_save(value, database) for field, value in pairs])
        return bool(cursor.rowcount)


@cache
def _update(
    model: type[Model], names: tuple[str, ...], conditions: tuple[str, ...]
) -> tuple[str, list[Field[Any, Any]]]:
    quote = connection.ops.quote_name
    fields: list[Any] = [model._meta.get_field(name) for name in (*names, *conditions)]
    terms = [f"{quote(field.column)} = %s" for field in fields]
    changes, where = ", ".join(terms[: len(names)]), " AND ".join(terms[len(names) :])
    return f"UPDATE {quote(model._meta.db_table)} SET {changes} WHERE {where}", fields
