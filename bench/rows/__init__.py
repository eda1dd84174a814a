"""The measurements. Each starts its own servers, and yields lines of the table."""
