"""Django’s PostgreSQL backend, with a pool that is whole again at once after a restart."""
