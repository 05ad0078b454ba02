"""Games as they are written down elsewhere: addresses, SGF, Piskvork files and pasted text."""
