"""What the client raises."""


class Refused(Exception):
    """The server said no. `code` is for programs, and `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"


class Unreachable(ConnectionError):
    """The first connection could not be made. Later ones are retried instead."""
