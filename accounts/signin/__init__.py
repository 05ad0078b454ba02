"""Signing up and in: allauth, with our rules for addresses, mail and where to go next."""
