"""Measure how often `opspec shrink` finds the conditions that confine a planted fault."""
