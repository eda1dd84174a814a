"""Getting to a room: making one, finding one in a list, or being paired."""
