"""Testing a design, and watching the computer play it. Only `bench` needs the compiled engine."""
