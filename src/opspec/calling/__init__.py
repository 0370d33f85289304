"""The second step: put a request to an implementation, and get its reply."""
