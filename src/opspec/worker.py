"""Serve a Python module or a shared library over the protocol: `python worker.py TARGET`.

This file runs in the implementation's own interpreter, so it needs only Python 3.8 and NumPy (and
ml_dtypes, for bfloat16).
"""

from __future__ import annotations

import binascii
import contextlib
import copy
import ctypes
import faulthandler
import functools
import gc
import importlib
import importlib.util
import inspect
import json
import math
import os
import re
import subprocess
import sys
import traceback
from typing import Any, BinaryIO, Callable

import numpy as np

with contextlib.suppress(ImportError):
    import ml_dtypes  # noqa: F401  Importing it teaches NumPy the name "bfloat16".

PROTOCOL = 1
NEW_CALL = b"\0"  # On standard error, so that a crash is not explained by what an earlier call printed.
HERE = os.path.dirname(os.path.realpath(__file__))
ADAPTERS = os.path.join(HERE, "adapters")
LIBRARY = re.compile(r"\.(so(\.\d+)*|dylib)$")

# Bit patterns for: around an input, around `out`, and inside `out` as "nan" and as "finite". The NaNs are
# signalling, so that adding to one changes it, and they differ, so that copying one over another shows.
POISON = {
    "float16": (0x7D11, 0x7C92, 0x7DAD, 0x75AD),
    "bfloat16": (0x7FA3, 0x7F92, 0x7FAD, 0x71AD),
    "float32": (0x7FA31111, 0x7F962222, 0x7FADDEAD, 0x71ADDEAD),
    "float64": (0x7FF4611111111111, 0x7FF2C22222222222, 0x7FF5ADDEADDEADAD, 0x71ADDEADDEADDEAD),
}
INTEGER_POISON = (0x5353535353535353, 0x6565656565656565, 0x7171717171717171, 0x2D2D2D2D2D2D2D2D)
ROLES = ("input", "out", "nan", "finite")
_MOST_UNWRITTEN = 1000
_NO_VARIANT = "unexpected keyword argument 'variant'"
_TOO_OLD = re.compile(
    r"([^/\s]+): version `[^']+' not found \(required by (.+?)\)"
)  # From the system's loader.


def poison(dtype: str, role: str) -> int:
    return POISON.get(dtype, INTEGER_POISON)[ROLES.index(role)] % 256 ** np.dtype(dtype).itemsize


def row_major(shape: list[int]) -> list[int]:
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


def between_bands(name: str, size: int, variant: str | None) -> tuple[np.ndarray, int]:
    """Bytes for an operand, and where in them it starts: on a 64-byte boundary, with room on both sides."""
    band = min(max(size, 512), 1 << 16) // 64 * 64
    memory = np.empty((size + 2 * band + 128) // 8 * 8, np.uint8)
    return memory, band + -ctypes.addressof(ctypes.c_char.from_buffer(memory.data)) % 64


@functools.lru_cache(maxsize=None)
def _types(name: str, role: str) -> tuple[np.dtype, np.dtype, int]:
    """A dtype, the unsigned integer of its width, and its poison."""
    return np.dtype(name), np.dtype(f"u{np.dtype(name).itemsize}"), poison(name, role)


class Buffer:
    """An operand in the layout that a request asks for, with poison all around it and in its gaps."""

    def __init__(self, name: str, tensor: dict, variant: str | None, allocate: Callable) -> None:
        shape, offset = tensor["shape"], tensor.get("offset", 0)
        dtype, word, self.poison = _types(tensor["dtype"], "out" if name == "out" else "input")
        span, steps, width = math.prod(shape), tensor.get("strides") or None, dtype.itemsize
        if steps:
            span = span and sum((n - 1) * step for n, step in zip(shape, steps)) + 1
            steps = [step * width for step in steps]
        memory, start = allocate(name, (offset + span) * width, variant)
        self.name, self.dtype, self.first = name, dtype, start // width + offset
        self.last = self.first + span - 1
        self.words = memory.view(word)
        self.bits = np.ndarray(shape, word, memory, self.first * width, steps)
        self.array = np.ndarray(shape, dtype, memory, self.first * width, steps)

    def fill(self, bits: np.ndarray | int) -> None:
        self.words.fill(self.poison)
        self.bits[...] = bits
        self.before = self.words.tobytes()

    def untouched(self) -> bool:
        return self.words.tobytes() == self.before

    def damage(self, result: np.ndarray | None) -> dict | None:
        """What the call did that it should not. `result` is what the operand may have become, if anything."""
        if self.untouched():
            return None
        after = self.bits.copy()
        self.bits[...] = self.poison
        stray = np.flatnonzero(self.words != self.poison)
        self.bits[...] = after
        if stray.size:
            at, name = int(stray[0]), self.name
            where = f"a gap between the elements of {name}"
            if at < self.first:
                where = f"{self.first - at} before the start of {name}"
            elif at > self.last:
                where = f"{at - self.last} past the end of {name}"
            message = f"overrun: wrote {stray.size} element(s) outside, the first {where}"
            return _error(message, "memory.bounds", name)
        if self.name == "out" or (result is not None and result.tobytes() == after.tobytes()):
            return None
        return _error(f"changed its input {self.name}", "memory.inputs", self.name)


class Function:
    """One of a target's functions, and how to call it."""

    def __init__(self, op: str, function: Callable, offer: dict, has_variants: bool) -> None:
        try:
            named = inspect.signature(function).parameters
        except ValueError:  # As with pybind11.
            names = ", ".join(offer["parameters"])
            remedy = f"wrap it in a Python function: def {op}({names}): return native_{op}({names})"
            raise TypeError(f"{op} has no signature that names its parameters; {remedy}") from None
        self.function = function
        self.takes = [
            name for name in (*offer["parameters"], *offer["opt_in"], "out", "variant") if name in named
        ]
        if any(parameter.kind is parameter.VAR_KEYWORD for parameter in named.values()):
            unnamed = [*offer["parameters"], "variant"] if has_variants else offer["parameters"]
            self.takes += [name for name in unnamed if name not in named]
        self.positional = [p for p in named.values() if p.kind is p.POSITIONAL_ONLY]
        self.may_ignore_out = "out" in named and named["out"].default is None

    def call(self, arguments: dict, out: Buffer | None) -> tuple[np.ndarray | None, dict]:
        keywords = {name: value for name, value in arguments.items() if name in self.takes}
        positional = [keywords.pop(parameter.name, parameter.default) for parameter in self.positional]
        try:
            returned = self.function(*positional, **keywords)
        except NotImplementedError as error:
            return None, {"status": "unsupported", "message": str(error)}
        except ValueError as error:
            return None, {"status": "invalid", "message": _describe(error)}
        except Exception as error:  # A C library's status comes as a ready reply.
            return None, getattr(error, "opspec_reply", None) or _error(f"raised {_describe(error)}")
        # Where the length depends on the data, a function returns the part of `out` that it filled.
        if out and not _leading_part(returned, out.array):
            made_its_own = self.may_ignore_out and hasattr(returned, "shape") and out.untouched()
            returned = returned if made_its_own else out.array
        return _as_result(returned)


class Worker:
    """Answers requests with a target's functions."""

    def __init__(self, target: Any, hello: dict) -> None:
        self.target, self.buffers = target, {}  # type: Any, dict[str, tuple[tuple, Buffer]]
        self.catalogue, self.variants = hello.get("catalogue"), getattr(target, "VARIANTS", [])
        self.functions = {
            op: Function(op, getattr(target, op), offer, bool(self.variants))
            for op, offer in hello["operators"].items()
            if callable(getattr(target, op, None))
        }
        if self.variants and self.functions and not any(map(self.has_variants, self.functions)):
            raise TypeError("it declares VARIANTS, but no function takes `variant`, so none would run")

    def has_variants(self, op: str) -> bool:
        return op in self.functions and (
            "variant" in self.functions[op].takes or hasattr(self.target, "ALLOCATE")
        )

    def hello(self) -> dict:
        public = {
            name: value
            for name, value in getattr(self.target, "__dict__", {}).items()
            if not name.startswith("_")
        }
        return {
            "protocol": PROTOCOL,
            "version": str(getattr(self.target, "VERSION", "")),
            "operators": {op: function.takes for op, function in self.functions.items()},
            "allow": getattr(self.target, "ALLOW", []),
            "variants": self.variants,
            "without_variants": [op for op in self.functions if self.variants and not self.has_variants(op)],
            "other_names": [name for name in public if callable(public[name]) and name not in self.functions],
            "catalogue": self.catalogue,
        }

    def answer(self, request: dict) -> dict:
        try:
            reply = {"id": request["id"], **self._answer(request)}
        except MemoryError:
            reply = {"id": request["id"], **_error("out of memory, in making the call's buffers")}
        if "message" in reply:  # A file's name may hold surrogates, which are not valid in JSON or YAML.
            reply["message"] = reply["message"].encode(errors="backslashreplace").decode()
        return reply

    def _answer(self, request: dict) -> dict:
        op, out = request["op"], request["out"]
        if op not in self.functions:
            return {"status": "unsupported", "message": f"no function {op}"}
        takes, described = self.functions[op].takes, filter(None, (*request["inputs"].values(), out))
        if "ml_dtypes" not in sys.modules and any(tensor["dtype"] == "bfloat16" for tensor in described):
            return {"status": "unsupported", "message": "bfloat16 needs the package ml_dtypes"}
        reply = self._call(request)
        if _NO_VARIANT in reply.get("message", "") and sum(map(self.has_variants, self.functions)) > 1:
            # It passes its **kwargs on to code that takes no variant. The variants are the other functions'.
            takes[:] = [name for name in takes if name != "variant"]
            reply = self._call(request)
        if "out" in takes and reply["status"] == "ok" and reply["result"]["dtype"] == out["dtype"]:
            reply["unwritten"] = self._unwritten(request, reply["result"])
        return reply

    def _unwritten(self, request: dict, result: dict) -> list[int]:
        """Cells that still hold `out`'s fill may be right by chance. A call with the other fill tells."""
        fill = request["out"].get("fill", "nan")
        suspects = _holding(result, fill)
        if not suspects.any():
            return []
        other = "finite" if fill == "nan" else "nan"
        again = self._call({**request, "out": {**request["out"], "fill": other}}).get("result")
        if not again or (again["dtype"], again["shape"]) != (result["dtype"], result["shape"]):
            return []
        return np.flatnonzero(suspects & _holding(again, other))[:_MOST_UNWRITTEN].tolist()

    def _call(self, request: dict) -> dict:
        function, variant = self.functions[request["op"]], request.get("variant")
        tensors = {name: t for name, t in request["inputs"].items() if t is not None}
        if "out" in function.takes:
            tensors["out"] = request["out"]
        buffers = {name: self._buffer(name, tensor, variant) for name, tensor in tensors.items()}
        attrs = {name: copy.copy(value) for name, value in request["attrs"].items()}  # It may change a list.
        arguments = {**attrs, **request["inputs"], "variant": variant}
        arguments.update((name, buffer.array) for name, buffer in buffers.items())
        result, reply = function.call(arguments, buffers.get("out"))
        for name, buffer in buffers.items():
            damage = buffer.damage(result if name == request.get("in_place") else None)
            if damage:
                return damage
        return reply

    def _buffer(self, name: str, tensor: dict, variant: str | None) -> Buffer:
        if getattr(self.target, "DENSE", False):
            tensor = {**tensor, "strides": None, "offset": 0}
        layout = tensor["dtype"], tensor["shape"], tensor.get("strides"), tensor.get("offset")
        # An unchanged layout gets the same array again, which exposes caches keyed on an address.
        slot = f"{name} {variant}"
        previous, buffer = self.buffers.get(slot, (None, None))
        if buffer is None or previous != layout or not _as_made(buffer):
            buffer = Buffer(name, tensor, variant, getattr(self.target, "ALLOCATE", between_bands))
            self.buffers[slot] = layout, buffer
        if name == "out":
            buffer.fill(poison(tensor["dtype"], tensor.get("fill", "nan")))
        else:
            data = np.frombuffer(tensor["data"], buffer.words.dtype)
            buffer.fill(data.reshape(tensor["shape"]))
        return buffer


def _as_made(buffer: Buffer) -> bool:
    """Whether the last call left the array object itself alone."""
    array, bits = buffer.array, buffer.bits
    same_layout = array.shape == bits.shape and array.strides == bits.strides
    return same_layout and array.dtype == buffer.dtype and array.flags.writeable


def _holding(result: dict, fill: str) -> np.ndarray:
    _, word, pattern = _types(result["dtype"], fill)
    return np.frombuffer(result["data"], word) == word.type(pattern)


def _as_result(returned: Any) -> tuple[np.ndarray | None, dict]:
    torch = sys.modules.get("torch")
    try:
        if torch and isinstance(returned, torch.Tensor):
            returned = returned.detach().cpu()
            if returned.dtype == torch.bfloat16:  # NumPy cannot read this one by itself.
                returned = returned.view(torch.int16).numpy().view("bfloat16")
        result = np.asarray(returned)
    except Exception as error:
        return None, _error(f"returned something that is no array: {_describe(error)}")
    if result.dtype.hasobject or not result.dtype.isnative:
        return None, _error(f"returned {type(returned).__name__} ({result.dtype}), not an array of numbers")
    tensor = {"dtype": _name(result.dtype), "shape": result.shape, "data": result.tobytes()}
    return result, {"status": "ok", "result": tensor}


@functools.lru_cache(maxsize=None)  # NumPy works the name out anew each time.
def _name(dtype: np.dtype) -> str:
    return dtype.name


def _leading_part(returned: Any, out: np.ndarray) -> bool:
    return (
        isinstance(returned, np.ndarray) and returned.base is out.base and returned.shape[1:] == out.shape[1:]
    )


def _error(message: str, clause: str = "", operand: str = "") -> dict:
    return {"status": "error", "message": message, "clause": clause, "operand": operand}


def _describe(error: BaseException) -> str:
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    frames = [(file, line) for file, line in frames[1:] if not file.startswith("<")]
    # Where a bundled adapter raised it, the place would only be our own.
    ours = any(file.startswith(ADAPTERS) for file, _ in frames)
    place = f" ({os.path.basename(frames[-1][0])}:{frames[-1][1]})" if frames and not ours else ""
    text = str(error)
    if len(text) > 2000:
        text = text[:2000].rsplit(" ", 1)[0] + " ..."
    return f"{type(error).__name__}: {text}{place}"


def _import_file(name: str, path: str) -> Any:
    spec = importlib.util.spec_from_file_location(name, os.path.abspath(path))
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(name, module)
    spec.loader.exec_module(module)
    return module


def load(target: str) -> Any:
    if target.endswith(".py"):
        sys.path.insert(0, os.path.dirname(os.path.abspath(target)))
        return _import_file(os.path.basename(target)[:-3], target)
    if LIBRARY.search(target):
        return importlib.import_module("opspec.adapters.library").Library(target)
    if not target.startswith("opspec."):
        sys.path.insert(0, os.getcwd())
    return importlib.import_module(target)


def start(load: Callable[[], Any], read_hello: Callable[[], dict]) -> tuple[Worker | None, dict]:
    """Load the target. Returns the worker, if there is one, and the reply to the harness's hello."""
    try:
        worker = Worker(load(), read_hello())
        return worker, json.loads(json.dumps(worker.hello()))
    except (Exception, SystemExit) as error:
        newer = _newer_runtime(str(error))
        advice = f"; set LD_PRELOAD={newer}" if newer else ""
        return None, {"protocol": PROTOCOL, "error": _describe(error) + advice, "preload": newer}


def _newer_runtime(error: str) -> str | None:
    """NumPy brings in the system's libstdc++, which shuts out the newer one that a library would find."""
    too_old = _TOO_OLD.search(error)
    if not too_old:
        return None
    needed = subprocess.run(["ldd", too_old[2]], capture_output=True, text=True).stdout
    found = re.search(rf"{re.escape(too_old[1])} => (/\S+)", needed)
    return found[1] if found and f"{found[1]}:" not in error else None


def serve(worker: Worker, request: dict, raw: BinaryIO | None = None) -> tuple[dict, bytes]:
    """The reply to a request as it came, and the bytes that are to follow the reply's line.

    Base64 takes longer than most kernels. So in a `raw` stream, `data` counts bytes that follow the line.
    """
    for tensor in filter(None, request["inputs"].values()):
        tensor["data"] = raw.read(tensor["data"]) if raw else binascii.a2b_base64(tensor["data"])
    reply = worker.answer(request)
    result = reply.get("result")
    if result and raw:
        return {**reply, "result": {**result, "data": ""}, "following": len(result["data"])}, result["data"]
    if result:
        result["data"] = binascii.b2a_base64(result["data"], newline=False).decode()
    return reply, b""


def main(target: str, raw: bool) -> None:
    # Take the protocol's two streams away from the implementation, native code included.
    requests, replies = os.fdopen(os.dup(0), "rb", 1 << 16), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    printed = os.dup(2)
    sys.stdout = sys.stderr
    faulthandler.enable(all_threads=False)
    # Bundled targets come from beside this file, even where opspec is not installed.
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != HERE]
    if os.path.isdir(ADAPTERS):
        _import_file("opspec", os.path.join(HERE, "__init__.py"))

    def send(reply: dict, following: bytes = b"") -> None:
        replies.writelines([json.dumps(reply).encode(), b"\n", following])
        replies.flush()

    worker, hello = start(lambda: load(target), lambda: json.loads(requests.readline()))
    preloaded = os.environ.get("LD_PRELOAD", "")
    if hello.get("preload") and hello["preload"] not in preloaded:  # No request has been read: begin again.
        os.dup2(requests.fileno(), 0)
        os.dup2(replies.fileno(), 1)
        os.environ["LD_PRELOAD"] = f"{preloaded} {hello['preload']}"
        os.execv(sys.executable, [sys.executable, *sys.argv])
    send(hello)
    if worker is None:
        sys.exit(2)
    gc.freeze()  # What the implementation imported stays, so the collector need not search it.
    for line in requests:
        request = json.loads(line.decode())
        if raw:
            os.write(printed, NEW_CALL)
        if worker.variants and "variant" not in request and request["op"] not in hello["without_variants"]:
            for variant in worker.variants:  # An exported request names none, and stands for them all.
                reply, _ = serve(worker, {**copy.deepcopy(request), "variant": variant})
                send({**reply, "variant": variant})
        else:
            send(*serve(worker, request, requests if raw else None))


if __name__ == "__main__":
    main(sys.argv[1], raw=sys.argv[2:] == ["--raw"])
