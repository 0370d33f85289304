"""Faults of matmul. Those that it shares with the convolutions stand in `layers`."""
