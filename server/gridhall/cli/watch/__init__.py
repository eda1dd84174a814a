"""`gridhall watch`: follows a game or a maze in the terminal."""

from gridhall.cli.watch.command import watch

__all__ = ["watch"]
