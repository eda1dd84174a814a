"""Live rooms: the commit loop, and everything that happens around it."""
