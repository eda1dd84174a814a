"""Sockets, HTTP and limits. No other part of the server imports websockets."""
