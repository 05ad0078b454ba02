"""The Numba groundwork that the solver, the search and the learner share."""
