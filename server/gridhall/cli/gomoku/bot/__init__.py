"""`gridhall bot`: seats the built-in opponent, or a Gomocup engine, in a game."""
