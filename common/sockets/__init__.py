"""What every socket does, whatever it is about."""
