"""From a failing check to the smallest case that fails in the same way, and to what the failure needs."""

from opspec.explaining.shrinking.repeating import NotShrunk
from opspec.explaining.shrinking.shrinker import Draft, Shrunk, shrink

__all__ = ["Draft", "NotShrunk", "Shrunk", "shrink"]
