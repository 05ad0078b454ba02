"""Learning a format's evaluation by self-play."""
