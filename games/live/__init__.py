"""The sockets over which rounds are played."""
