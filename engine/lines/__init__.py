"""The line search: it counts pieces on lines, needs no model, and solves any format exactly."""
