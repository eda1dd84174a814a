"""Maze files, as people really have them. `read` lists a reader for each; `export` writes three."""
