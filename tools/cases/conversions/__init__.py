"""The topics of cast and bitcast."""

from tools.cases.conversions.arrays import memory, state, tails
from tools.cases.conversions.boundaries import basics, invalid, upstream
from tools.cases.conversions.families import exhaustive, patterns

__all__ = ["basics", "exhaustive", "invalid", "memory", "patterns", "state", "tails", "upstream"]
