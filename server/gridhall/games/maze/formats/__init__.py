"""Maze files, as people really have them. `read` takes any of them, and `export` writes three."""
