"""Ratings: counting games, and showing what has been counted."""
