"""How a player is getting on in their rounds."""
