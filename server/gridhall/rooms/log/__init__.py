"""A node's copy of a room's log, and what is stored beside the log."""
