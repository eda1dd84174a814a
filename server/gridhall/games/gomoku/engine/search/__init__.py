"""Level 4's search, and the proof of forced wins.

A module with a `.pxd` beside it is compiled by Cython where there is a C compiler, and runs as it
stands elsewhere. That file gives the C types, so the lists here have fixed lengths.
"""
