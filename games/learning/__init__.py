"""Storing and scheduling what the computer learns."""
