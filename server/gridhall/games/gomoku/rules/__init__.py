"""The board, wins, fouls and openings, for rooms, records and the engine alike."""
