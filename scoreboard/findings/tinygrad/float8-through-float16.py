"""A cast to float8 rounds to float16 first.

So a value just past a midpoint of float8 becomes a tie, and may round the other way. The documentation of
`Tensor.cast` does not say how it rounds.
"""

from importlib.metadata import version

from tinygrad import Tensor, dtypes

just_past_the_midpoint = Tensor([1.0625 + 2**-20])
print("tinygrad", version("tinygrad"))
print("wanted", 1.125)
print("got   ", just_past_the_midpoint.cast(dtypes.fp8e4m3).realize().float().item())
