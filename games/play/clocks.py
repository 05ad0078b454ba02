from games.values.clocks import Clock

__all__ = ["Clock"]
