"""What every app uses and none owns: refusals, limits, queueing and the socket base."""
