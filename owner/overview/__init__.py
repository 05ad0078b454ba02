"""The admin's front page: `findings` say whether the site is well, and `usage` if it is used."""
