"""What a node offers around rooms, whatever their game."""
