"""The kernels of examples/gpu, built with CUDA, on the scoreboard."""

from tools.scoreboard.framework import GPU, Framework, Row
from tools.scoreboard.setups import Library

FRAMEWORK = Framework(
    name="gpu", title="GPU example", setup=Library(), rows=[Row("gpu", needs=GPU)], findings=[]
)
