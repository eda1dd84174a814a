"""A lesson's entries, races and questions, as far as they need the event loop."""
