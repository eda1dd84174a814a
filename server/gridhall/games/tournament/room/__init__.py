"""A tournament as a kind of room: its log asks for games, and hears their results."""
