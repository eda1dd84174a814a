"""What the search's findings say about a game's moves, for the terminal and the page alike."""
