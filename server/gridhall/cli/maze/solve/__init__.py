"""`gridhall solve`: solve a maze file with no server."""

from gridhall.cli.maze.solve.command import solve

__all__ = ["solve"]
