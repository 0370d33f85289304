"""Faults of cast and bitcast."""
