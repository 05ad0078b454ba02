"""Whether the site is well: `findings` for the admin's front page, and mail about `trouble`."""
