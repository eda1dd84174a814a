"""The `gridhall` command, with this example's games."""

from gridhall.cli.main import main

if __name__ == "__main__":
    main("examples.connect_four.app:APP")
