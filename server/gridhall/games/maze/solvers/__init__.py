"""The searches, and the traces that they leave.

A module with a `.pxd` beside it is compiled by Cython where there is a C compiler. It then checks
no index, and a negative one does not count from the end.
"""
