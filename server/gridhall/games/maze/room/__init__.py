"""The maze as a kind of room: its commands, events, state and views."""
