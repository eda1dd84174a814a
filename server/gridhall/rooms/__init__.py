"""The core, which knows no game and no feature. Those see only the modules at this level."""
