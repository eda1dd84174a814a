"""What crosses a socket: the envelope, encoding and refusals."""
