"""Faults in the residual and the clamp of the float operators."""
