"""Sockets: the part that local rounds and rooms share."""
