"""One folder a game. None knows another, and only `app` names them all."""
