"""The game that docs/add-a-game.md builds."""
