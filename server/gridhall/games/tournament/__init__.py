"""Swiss and round-robin events of any game for two. `app` says which game."""
