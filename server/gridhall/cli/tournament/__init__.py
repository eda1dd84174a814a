"""A tournament in a terminal."""
