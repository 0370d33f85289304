"""Correct implementations that share no code with the reference, and ways to run them and the faults."""
