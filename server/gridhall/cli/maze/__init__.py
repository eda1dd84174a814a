"""The maze's commands, and its view in `gridhall watch`."""
