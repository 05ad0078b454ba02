"""Games from elsewhere, kept as rounds with nobody seated."""
