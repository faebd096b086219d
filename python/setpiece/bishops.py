"""Bishops on a board of free cells (1), holes (0) and walls ("#", or -1 in an array)."""

from ._pieces import Solver

_solver = Solver("bishop")
max = _solver.max
solve = _solver.solve
count = _solver.count
count_by_size = _solver.count_by_size
placements = _solver.placements

__all__ = ["count", "count_by_size", "max", "placements", "solve"]
