"""What a tournament does outside its log: its jobs, the standings, the wall, the record."""
