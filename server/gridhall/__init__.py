"""A realtime server for playing gomoku and drawing mazes together."""
