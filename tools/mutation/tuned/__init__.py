"""Mutate the tuned C convolution in examples/tuned, and run the catalogue on each mutant."""

from pathlib import Path

RECORD = Path(__file__).parents[1] / "tuned.json"
