from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One dead connection means that all the idle ones are.

        The pool's own check finds them one by one, with longer and longer pauses, until the
        request times out.
        """
        connection = super().get_new_connection(conn_params)
        pool: Any = self.pool
        try:
            if pool:
                pool.check_connection(connection)
        except OperationalError:
            pool.putconn(connection)
            pool.drain()
            return super().get_new_connection(conn_params)
        return connection
