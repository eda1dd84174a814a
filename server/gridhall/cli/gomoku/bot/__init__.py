"""`gridhall bot`: seats the built-in opponent, or a Gomocup engine, in a game."""

from gridhall.cli.gomoku.bot.command import bot

__all__ = ["bot"]
