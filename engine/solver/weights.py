"""Weights of the features in `ordering.appeal`, for an even and an odd number of empty squares.

`python -m benchmarks.tune_solver` learns them from self-play positions.
"""

ORDER_WEIGHTS = (
    (60, 40, 20, 60, -10, -20, 10, 4, 12, -4, -12, 4, 0, 0, 0, 0),
    (60, 40, 20, 60, -10, -20, 10, 4, 12, -4, -12, 4, 0, 0, 0, 0),
)
