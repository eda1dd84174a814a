"""The computer opponent. It reads no clock, and the same seed gives the same play."""
