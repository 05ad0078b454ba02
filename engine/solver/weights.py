"""Weights of the features in `ordering.appeal`, for an even and an odd number of empty squares.

`python -m benchmarks.tune_solver` learns them from self-play positions.
"""

ORDER_WEIGHTS = (
    (45, 78, 33, 51, -22, 6, 0, 9, 16, -10, -10, 9, -4, 0, -10, -5),
    (34, 62, 59, 43, -30, -11, 22, 10, 22, -8, -14, 7, 3, -2, -15, -6),
)
