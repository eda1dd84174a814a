"""Gomoku: its board, its rules, and the game that a room holds."""
