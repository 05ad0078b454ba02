"""The computer on the site: its turns, hints and levels, its stored models and its practice."""
