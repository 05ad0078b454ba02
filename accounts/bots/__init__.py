"""Programs that play: making them, their tokens, and how the site answers them."""
