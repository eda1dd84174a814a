"""From a room's waiting requests to the next entry of its log."""
