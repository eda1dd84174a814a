"""Mazes: the grid, its solvers and the shared drawing session, with no I/O."""
