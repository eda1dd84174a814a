"""A place in a best-first search's order: (priority, estimate, tile) as one integer's digits."""

from gridhall.games.maze.grid import MAX_SIDE

PER_ESTIMATE = 1 << (MAX_SIDE**2 - 1).bit_length()
PER_PRIORITY = PER_ESTIMATE << 31
"""An estimate fits an array of type `i`."""
TILE_MASK = PER_ESTIMATE - 1
