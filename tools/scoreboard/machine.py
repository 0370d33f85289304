"""The hardware that a result was measured on."""

import re
import subprocess
from functools import cache

from tools.scoreboard.finding import Failure
from tools.scoreboard.framework import GPU

# The extensions by which libraries choose their kernels.
_TELLING_FLAGS = r"avx2|avx512f|avx(512)?_(vnni|bf16|fp16)|amx_\w+|asimd(dp|hp)?|sve2?|bf16|i8mm"
_OLDEST_FIRST = ("sse4_1", "avx", "avx2", "avx512f", "avx512bw", "avx512_vnni")


@cache
def _processor() -> dict[str, str]:
    return dict(re.findall(r"^ *([^:\n]+): +(.+)", subprocess.check_output("lscpu", text=True), re.M))


def gpu() -> str:
    """The name of the first NVIDIA GPU, if there is one."""
    try:
        query = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader", "--id=0"]
        return subprocess.check_output(query, text=True, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def has(need: str) -> bool:
    return bool(gpu()) if need == GPU else need in ("", *_processor()["Flags"].split())


def ran_with(failure: Failure, flag: str) -> bool:
    """Whether the processor has the flag, and the failure's row is not limited to an older one."""
    older = _OLDEST_FIRST[: _OLDEST_FIRST.index(flag)]
    return has(flag) and failure.row.needs not in older


def hardware(need: str) -> str:
    model = _processor()["Model name"]
    return f"{gpu()} and {model}" if need == GPU else model


def instructions() -> list[str]:
    extensions = [flag for flag in _processor()["Flags"].split() if re.fullmatch(_TELLING_FLAGS, flag)]
    return [_processor()["Architecture"], *sorted(extensions)]
