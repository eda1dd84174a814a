"""What gomoku does outside its log, on the event loop."""
