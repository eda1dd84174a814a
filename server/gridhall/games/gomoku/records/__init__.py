"""Games as files. `formats.py` lists the readers and the writers."""
