"""Leading the owner of a new site to its first admin account."""
