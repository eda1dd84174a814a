"""`gridhall serve`."""
