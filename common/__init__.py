"""What every app uses and none owns: refusals, limits, errands, uptime and the socket base."""
