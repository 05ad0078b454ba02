"""Who plays whom, and who leads. These are pure functions of the results so far."""
