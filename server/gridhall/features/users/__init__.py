"""Who people are: guests, their devices, and accounts."""
