"""The computer as a player: how it chooses a move, and how two players are compared."""
