"""Serve a Python module or a shared library over the protocol: `python worker.py TARGET`.

This file runs in the implementation's own interpreter, so it needs only Python 3.8 and NumPy (and
ml_dtypes, for the dtypes that NumPy lacks).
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

NIBBLES = ("int4", "uint4")
_FROM_ML_DTYPES = ("bfloat16", "float8_e4m3fn", "float8_e5m2", *NIBBLES)
OVER_READ = re.compile(r"over-read(?:=([0-9]{1,4}))?")
_USUAL_OVER_READ = 64  # Bytes: the widest vector.

# Bit patterns for: around an input, around `out`, inside `out` as "nan" and as "finite", and inside scratch
# memory. The NaNs are signalling, so that adding to one changes it, and they differ, so that copying one over
# another shows.
POISON = {
    "float16": (0x7D11, 0x7C92, 0x7DAD, 0x75AD, 0x7D5C),
    "bfloat16": (0x7FA3, 0x7F92, 0x7FAD, 0x71AD, 0x7F9C),
    "float32": (0x7FA31111, 0x7F962222, 0x7FADDEAD, 0x71ADDEAD, 0x7F9C7F9C),
    "float64": (
        0x7FF4611111111111,
        0x7FF2C22222222222,
        0x7FF5ADDEADDEADAD,
        0x71ADDEADDEADDEAD,
        0x7FF37F9C7F9C7F9C,
    ),
    **dict.fromkeys(NIBBLES, (0x3, 0x5, 0x6, 0xD, 0xC)),
}
INTEGER_POISON = tuple(byte * 0x0101010101010101 for byte in (0x53, 0x65, 0x71, 0x2D, 0x5C))
ROLES = ("input", "out", "nan", "finite", "scratch")
_MOST_UNWRITTEN = 1000
_NO_VARIANT = "unexpected keyword argument 'variant'"
# From the system's loader.
_TOO_OLD = re.compile(r"([^/\s]+): version `[^']+' not found \(required by (.+?)\)")


def poison(dtype: str, role: str) -> int:
    return POISON.get(dtype, INTEGER_POISON)[ROLES.index(role)] % 256 ** np.dtype(dtype).itemsize


def row_major(shape: list[int]) -> list[int]:
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


def packed(array: np.ndarray) -> np.ndarray:
    """The bytes of a tensor, in row-major order. Of two 4-bit elements, the first takes the low half."""
    data = array.ravel().view(np.uint8)
    if _name(array.dtype) not in NIBBLES:
        return data
    pairs = data[::2] & 0xF
    pairs[: data.size // 2] |= data[1::2] << 4
    return pairs


def unpacked(data: Any, dtype: str, shape: list[int]) -> np.ndarray:
    """The reverse, as bit patterns."""
    bits = np.frombuffer(data, f"u{np.dtype(dtype).itemsize}")
    if dtype in NIBBLES:
        bits = np.stack([bits & 0xF, bits >> 4], axis=1).ravel()[: math.prod(shape)]
    return bits.reshape(shape)


def orders_of(declared: str, offers: dict) -> dict[str, dict[str, tuple[str, str]]]:
    """From "nhwc ohwi", by operator and tensor: its axes in the spec's order, and as they lie in memory."""
    words: dict[tuple[str, frozenset], str] = {}  # By operator, or "" for all, and by kind of tensor.
    for place, word in enumerate(declared.replace(",", " ").lower().split()):
        letters, colon, op = word.partition(":")
        kinds = ["nchw", "oihw"] if colon else ["nchw", "oihw"][place : place + 1]
        if "hw" not in letters or sorted(letters) not in map(sorted, kinds):
            rule = 'it arranges n, c and hw, then o, i and hw, as in "nhwc ohwi ihwo:conv_transpose"'
            raise ValueError(f"bad word {word!r} in OPSPEC_ORDER: {rule}")
        if colon and set(letters) not in map(set, offers.get(op, {}).get("axes", {}).values()):
            raise ValueError(f"bad word {word!r} in OPSPEC_ORDER: no such operator has such a tensor")
        if words.setdefault((op, frozenset(letters)), letters) != letters:
            raise ValueError(f"bad word {word!r} in OPSPEC_ORDER: it contradicts an earlier one")
    orders: dict[str, dict[str, tuple[str, str]]] = {}
    for op, offer in offers.items():
        for name, axes in offer.get("axes", {}).items():
            if letters := words.get((op, frozenset(axes))) or words.get(("", frozenset(axes)), ""):
                orders.setdefault(op, {})[name] = axes, letters
    return orders


def in_order(request: dict, order: dict[str, tuple[str, str]] | None) -> dict:
    """The request with every tensor dense, and laid out as one operator's entry of `orders_of` says."""
    if not order:
        return request

    def laid_out(name: str, tensor: dict) -> dict:
        shape, strides = tensor["shape"], row_major(tensor["shape"])
        if name in order and len(shape) >= 2:
            spec, memory = order[name]
            meaning = {spec[0]: [0], spec[1]: [1], "h": list(range(2, len(shape))), "w": []}
            axes = [axis for letter in memory for axis in meaning[letter]]
            steps = row_major([shape[axis] for axis in axes])
            strides = [steps[axes.index(axis)] for axis in range(len(shape))]
        return {**tensor, "strides": strides, "offset": 0}

    inputs = {name: tensor and laid_out(name, tensor) for name, tensor in request["inputs"].items()}
    return {**request, "inputs": inputs, "out": laid_out("out", request["out"])}


def is_listed(name: str, op: str, opt_in: list[str]) -> bool:
    """Whether an OPSPEC_OPT_IN has the name, for all operators or for this one."""
    return name in opt_in or f"{name}:{op}" in opt_in


def over_read(grants: list[str], op: str) -> int:
    """The bytes after each input that the allowances let the operator read."""
    pairs = [grant.partition(":")[::2] for grant in grants]
    found = [OVER_READ.fullmatch(name) for name, only in pairs if only in ("", op)]
    return max((int(match[1] or _USUAL_OVER_READ) for match in found if match), default=0)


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

    def __init__(
        self, name: str, tensor: dict, variant: str | None, allocate: Callable, spare: int = 0
    ) -> None:
        """`spare` bytes after it must be readable."""
        shape, offset = tensor["shape"], tensor.get("offset", 0)
        self.writable = name in ("out", "scratch")
        dtype, word, self.poison = _types(tensor["dtype"], "out" if self.writable else "input")
        span, steps, width = math.prod(shape), tensor.get("strides") or None, dtype.itemsize
        if steps:
            span = span and sum((n - 1) * step for n, step in zip(shape, steps)) + 1
            steps = [step * width for step in steps]
        memory, start = allocate(name, (offset + span + math.ceil(spare / width)) * width, variant)
        self.name, self.dtype, self.first = name, dtype, start // width + offset
        self.last = self.first + span - 1
        self.words, self.memory, self.before = memory.view(word), memory.data, bytearray(memory.size)
        self.bits = np.ndarray(shape, word, memory, self.first * width, steps)
        self.array = np.ndarray(shape, dtype, memory, self.first * width, steps)

    def fill(self, bits: np.ndarray | int) -> None:
        self.words.fill(self.poison)
        self.bits[...] = bits
        memoryview(self.before)[:] = self.memory

    def untouched(self) -> bool:
        return self.before == self.memory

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
        if self.writable or (result is not None and result.tobytes() == after.tobytes()):
            return None
        return _error(f"changed its input {self.name}", "memory.inputs", self.name)


class Function:
    """One of a target's functions, and how to call it."""

    def __init__(
        self, op: str, function: Callable, offer: dict, has_variants: bool, opt_in: list[str]
    ) -> None:
        try:
            named = inspect.signature(function).parameters
        except ValueError:  # As with pybind11.
            names = ", ".join(offer["parameters"])
            remedy = f"wrap it in a Python function: def {op}({names}): return native_{op}({names})"
            raise TypeError(f"{op} has no signature that names its parameters; {remedy}") from None
        self.function = function
        added = offer.get("added", {})
        listed = [name for name in (*offer["opt_in"], *added) if is_listed(name, op, opt_in)]
        # In a module that opts in to nothing, `block_size=256` is a setting of its own, older than ours.
        ours = [name for name in added if opt_in or added[name] is None or not _default(named.get(name))]
        offered = (*offer["parameters"], *offer["opt_in"], *ours, "out", "variant", "opspec_over_read")
        self.takes = [name for name in offered if name in named]
        if any(parameter.kind is parameter.VAR_KEYWORD for parameter in named.values()):
            unnamed = [*offer["parameters"], *listed, *(["variant"] if has_variants else [])]
            self.takes += [name for name in unnamed if name not in named]
        # A request may leave these out. Where the spec says None, the function's own default will do.
        self.defaults = {name: _default(named.get(name)) if v is None else v for name, v in added.items()}
        self.positional = [p for p in named.values() if p.kind is p.POSITIONAL_ONLY]
        self.may_ignore_out = "out" in named and named["out"].default is None

    def call(self, arguments: dict, out: Buffer | None) -> tuple[np.ndarray | None, dict]:
        absent = {name: value for name, value in self.defaults.items() if arguments.get(name) is None}
        keywords = {name: value for name, value in {**arguments, **absent}.items() if name in self.takes}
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


def _default(parameter: inspect.Parameter | None) -> Any:
    return None if parameter is None or parameter.default is parameter.empty else parameter.default


class Worker:
    """Answers requests with a target's functions."""

    def __init__(self, target: Any, hello: dict) -> None:
        self.target, self.buffers = target, {}  # type: Any, dict[str, tuple[tuple, Buffer]]
        self.catalogue, self.variants = hello.get("catalogue"), getattr(target, "VARIANTS", [])
        opt_in = getattr(target, "OPSPEC_OPT_IN", [])
        self.opt_in = opt_in.replace(",", " ").split() if isinstance(opt_in, str) else list(opt_in)
        offers = {**hello["operators"], **hello.get("opt_in_operators", {})}
        self.functions = {
            op: Function(op, getattr(target, op), offer, bool(self.variants), self.opt_in)
            for op, offer in offers.items()
            if callable(getattr(target, op, None)) and (op in hello["operators"] or op in self.opt_in)
        }
        self.order = getattr(target, "OPSPEC_ORDER", "")
        if not isinstance(self.order, str):
            raise TypeError('OPSPEC_ORDER must be text, such as "nhwc ohwi"')
        self.orders = orders_of(self.order, offers)
        grants = [*hello.get("allow", []), *map(str, getattr(target, "ALLOW", []))]
        self.over_read = {op: over_read(grants, op) for op in self.functions}
        if self.variants and self.functions and not any(map(self.has_variants, self.functions)):
            raise TypeError("it declares VARIANTS, but no function takes `variant`, so none would run")

    def has_variants(self, op: str) -> bool:
        return "variant" in self.functions[op].takes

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
            "opt_in": self.opt_in,
            "order": self.order,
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
        for dtype in (tensor["dtype"] for tensor in described):
            if dtype in _FROM_ML_DTYPES and "ml_dtypes" not in sys.modules:
                return {"status": "unsupported", "message": f"{dtype} needs the package ml_dtypes"}
        request = in_order(request, self.orders.get(op))  # An exported request knows no order.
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
        op, variant = request["op"], request.get("variant")
        function = self.functions[op]
        tensors = {name: t for name, t in request["inputs"].items() if t is not None}
        if "out" in function.takes:
            tensors["out"] = request["out"]
        buffers = {name: self._buffer(op, name, tensor, variant) for name, tensor in tensors.items()}
        attrs = {name: copy.copy(value) for name, value in request["attrs"].items()}  # It may change a list.
        arguments = {**attrs, **request["inputs"], "variant": variant}
        arguments["opspec_over_read"] = self.over_read[op]  # For the adapter of C libraries.
        arguments.update((name, buffer.array) for name, buffer in buffers.items())
        result, reply = function.call(arguments, buffers.get("out"))
        for name, buffer in buffers.items():
            damage = buffer.damage(result if name == request.get("in_place") else None)
            if damage:
                return damage
        return reply

    def _buffer(self, op: str, name: str, tensor: dict, variant: str | None) -> Buffer:
        if getattr(self.target, "DENSE", False) and op not in self.orders:
            tensor = {**tensor, "strides": None, "offset": 0}
        spare = 0 if name == "out" else self.over_read[op]
        layout = tensor["dtype"], tensor["shape"], tensor.get("strides"), tensor.get("offset"), spare
        # An unchanged layout gets the same array again, which exposes caches keyed on an address.
        slot = f"{name} {variant}"
        previous, buffer = self.buffers.get(slot, (None, None))
        if buffer is None or previous != layout or not _as_made(buffer):
            buffer = Buffer(name, tensor, variant, getattr(self.target, "ALLOCATE", between_bands), spare)
            self.buffers[slot] = layout, buffer
        if name == "out":
            buffer.fill(poison(tensor["dtype"], tensor.get("fill", "nan")))
        else:
            buffer.fill(unpacked(tensor["data"], tensor["dtype"], tensor["shape"]))
        return buffer


def _as_made(buffer: Buffer) -> bool:
    """Whether the last call left the array object itself alone."""
    array, bits = buffer.array, buffer.bits
    same_layout = array.shape == bits.shape and array.strides == bits.strides
    return same_layout and array.dtype == buffer.dtype and array.flags.writeable


def _holding(result: dict, fill: str) -> np.ndarray:
    _, word, pattern = _types(result["dtype"], fill)
    return unpacked(result["data"], result["dtype"], result["shape"]).ravel() == word.type(pattern)


def _as_result(returned: Any) -> tuple[np.ndarray | None, dict]:
    torch = sys.modules.get("torch")
    try:
        if torch and isinstance(returned, torch.Tensor):
            returned = returned.detach().cpu()
            dtype = str(returned.dtype).rpartition(".")[2]
            if dtype in _FROM_ML_DTYPES:  # NumPy cannot read these by itself.
                same_width = torch.int16 if dtype == "bfloat16" else torch.int8
                returned = returned.view(same_width).numpy().view(dtype)
        result = np.asarray(returned)
    except Exception as error:
        return None, _error(f"returned something that is no array: {_describe(error)}")
    if result.dtype.hasobject or not result.dtype.isnative:
        return None, _error(f"returned {type(returned).__name__} ({result.dtype}), not an array of numbers")
    dtype = _name(result.dtype)
    data = (packed(result) if dtype in NIBBLES else result).tobytes()
    tensor = {"dtype": dtype, "shape": result.shape, "data": data}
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
