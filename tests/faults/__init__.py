"""Faults against real processes. `storm.py` mixes them all, and audits what is left."""
