"""The club's page, its events and the term table."""
