"""The owner's pages in the admin. Importing a module registers its pages."""

from owner.admin import accounts, log, players, reports, site

__all__ = ["accounts", "log", "players", "reports", "site"]
