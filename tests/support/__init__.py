"""Real servers, real Redis and a bare client for the tests."""
