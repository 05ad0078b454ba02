"""The English for each code. Commands print it, and the site looks up its translation."""
