"""A load generator. It knows the server only through the public protocol."""
