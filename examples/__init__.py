"""Programs that stand outside the installed package."""
