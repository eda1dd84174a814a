"""Games as files: SGF, PSQ and move strings."""
