"""Running Plumbline and the programs it needs on loopback, for trials, tests and benchmarks."""
