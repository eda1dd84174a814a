"""Pairing and tie-breaks, as plain functions of the rounds so far."""
