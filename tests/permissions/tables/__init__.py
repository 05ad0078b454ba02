"""Who may use each route, with one table for each part of the site.

A row of `ROUTES` has a mark for each of `ROLES` in turn: + is served, - is refused, and L is sent
to log in. `PLACES` makes what a `{name}` in a route stands for, given the owner.
"""

ROLES = ("anonymous", "guest", "unconfirmed", "owner", "other player", "staff")
