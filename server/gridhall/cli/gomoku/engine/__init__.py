"""`gridhall engine`: the computer opponent for tournament managers."""
