"""Running a site: serve, workers, backups, health, logs and the database backend."""
