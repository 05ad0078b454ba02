"""Who is playing: accounts, guests, and the limits on what one visitor may ask for."""
