"""A round's terms, clocks and conclusion, as plain values with no database."""
