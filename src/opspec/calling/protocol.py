"""The messages of the protocol. docs/reference/protocol.md describes them."""

import hashlib
from dataclasses import dataclass
from math import prod
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from opspec import UsageError
from opspec.catalogue import tensors
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import DTYPES, Shape
from opspec.operators import OPERATORS
from opspec.worker import PROTOCOL

Request = dict[str, Any]

HELLO: dict[str, Any] = {
    "protocol": PROTOCOL,
    "operators": {
        name: {
            "parameters": [o.name for o in op.operands] + [a.name for a in op.attributes if not a.opt_in],
            "opt_in": [a.name for a in op.attributes if a.opt_in],
        }
        for name, op in OPERATORS.items()
    },
}


class Hello(msgspec.Struct):
    """The implementation's reply to HELLO."""

    protocol: int
    operators: dict[str, list[str]] = {}
    version: str = ""
    allow: list[str] = []
    variants: list[str] = []
    without_variants: list[str] = []
    other_names: list[str] = []
    catalogue: int | None = None
    error: str = ""

    def variants_of(self, op: str) -> list[str | None]:
        return [*self.variants] if self.variants and op not in self.without_variants else [None]


class Tensor(msgspec.Struct):
    dtype: str
    shape: Shape
    data: bytes

    def array(self) -> np.ndarray:
        if self.dtype not in DTYPES or len(self.data) != prod(self.shape) * np.dtype(self.dtype).itemsize:
            raise ValueError(f"{len(self.data)} bytes are not {self.dtype} {self.shape}")
        return np.frombuffer(self.data, self.dtype).reshape(self.shape)


class Reply(msgspec.Struct):
    id: str
    status: Literal["ok", "unsupported", "invalid", "error"]
    result: Tensor | None = None
    message: str = ""
    clause: str = ""
    operand: str = ""
    unwritten: list[int] = []
    variant: str | None = None


class RawReply(Reply):
    """From our own worker: so many bytes follow the line, and are the result's data."""

    following: Annotated[int, msgspec.Meta(ge=0)] = 0


@dataclass
class NoReply(Exception):
    """Stands in for a reply that did not come, or could not be read. Raised while one is awaited."""

    outcome: Literal["failed", "crashed", "timeout"]
    message: str
    clause: str = ""
    operand: str = ""


def encode(message: dict[str, Any], raw: bool = False) -> bytes:
    """A line, with data in base64. With `raw`, each `data` is a count of bytes, which follow the line."""
    following: list[memoryview] = []

    def counted(data: np.ndarray) -> int:
        following.append(data.data)
        return data.size

    line = msgspec.json.encode(message, enc_hook=counted if raw else np.ndarray.tobytes)
    return b"".join([line, b"\n", *following])


def read_hello(line: bytes | str, source: str) -> Hello:
    try:
        hello = msgspec.json.decode(line, type=Hello)
    except (ValueError, msgspec.DecodeError) as error:
        raise UsageError(f"{source}: bad handshake ({error}): {line[:80]!r}") from None
    if hello.protocol != PROTOCOL:
        raise UsageError(f"{source} speaks protocol {hello.protocol}, and this opspec {PROTOCOL}")
    if hello.error:
        raise UsageError(f"{source} does not load: {hello.error}")
    return hello


def read_reply(line: bytes | str, due: str | None = None, raw: bool = False) -> Reply | NoReply:
    try:
        reply = msgspec.json.decode(line, type=RawReply if raw else Reply)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        return NoReply("failed", f"malformed reply ({error}): {line[:80]!r}")
    if due is not None and reply.id != due:
        return NoReply("failed", f"reply out of order: it has the id {reply.id[:200]!r}, not {due!r}")
    return reply


def request(check: Check) -> Request:
    """The call for a check. Its id ends in a hash of the arguments, so that an answer fits no other call."""
    out = check.out
    assert out.shape is not None
    buffer = {"dtype": check.result_dtype, "shape": out.shape, "fill": out.fill}
    buffer |= tensors.layout(out.view, out.shape)
    attrs = {name: value for name, value in check.attrs.items() if name in check.needs}
    digest = hashlib.sha256(msgspec.json.encode([check.op.name, attrs, buffer]))
    inputs: dict[str, Any] = {}
    for name, array in check.inputs().items():
        inputs[name], given = None, check.case.inputs.get(name)
        if given and array is not None:
            tensor = {"dtype": given.dtype or check.dtype, "shape": given.shape}
            tensor |= tensors.layout(given.view, given.shape)
            data = array.reshape(-1).view(np.uint8)
            digest.update(msgspec.json.encode([name, tensor]))
            digest.update(data.data)
            inputs[name] = {**tensor, "data": data}
    call = {"id": f"{check.id}#{digest.hexdigest()[:12]}", "op": check.op.name, "attrs": check.attrs}
    in_place = {"in_place": check.op.in_place} if check.op.in_place else {}
    return {**call, "inputs": inputs, "out": buffer, **in_place}
