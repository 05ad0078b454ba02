"""The fast exact solver: fixed gravity, a target of four, and a board that fits 64 bits."""
