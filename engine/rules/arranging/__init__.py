"""From pieces on a board to a legal order of moves that leaves them there."""
