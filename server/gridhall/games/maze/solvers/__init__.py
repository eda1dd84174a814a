"""The searches, and the traces that they leave."""
