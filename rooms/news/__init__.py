"""The one way to tell a person something, on whatever page they are."""
