"""The parts of `plumbline serve`."""
