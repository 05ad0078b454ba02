"""Training a pattern model by self-play."""
