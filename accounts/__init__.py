"""Who is playing: accounts, guests, and the limits on what one visitor may ask for."""

import common.released  # noqa: F401 - keeps this package's released paths importable
