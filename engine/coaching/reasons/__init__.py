"""Why a move is good or bad.

`glance` and `plans` find reasons with the plain rules, `codes` holds them, and `telling` puts them
in order for the site to word. Nothing here needs the compiled engine.
"""
