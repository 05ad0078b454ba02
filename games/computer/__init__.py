"""The computer on the site: its turns, its memory of players, and its learning."""
