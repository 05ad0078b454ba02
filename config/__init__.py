"""Settings, addresses, and the machinery that runs the site."""
