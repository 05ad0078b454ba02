"""Formats as people meet them: names, known results, saved designs and preferences."""
