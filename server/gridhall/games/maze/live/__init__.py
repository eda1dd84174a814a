"""What a maze does outside its log, on the event loop."""
