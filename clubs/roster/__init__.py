"""Making a club, its coaches and members, and their cards."""
