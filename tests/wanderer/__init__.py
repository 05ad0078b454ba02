"""Several people use the site at random in real browsers, and every step is checked."""
