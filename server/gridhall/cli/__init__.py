"""The `gridhall` command, one module per subcommand."""
