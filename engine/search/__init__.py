"""What the line search and the guided search share: phases, limits and the scale of scores."""
