"""The messages of the protocol. docs/reference/protocol.md describes them."""

import hashlib
import re
from collections.abc import Container
from dataclasses import dataclass
from math import ceil, prod
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from opspec import UsageError
from opspec.catalogue import tensors
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import DTYPES, OPT_IN_DTYPES, Shape
from opspec.operators import OPERATORS, Operator
from opspec.worker import PROTOCOL, orders_of, packed, unpacked

Request = dict[str, Any]


def offer(op: Operator) -> dict[str, Any]:
    axes = {operand.name: operand.axes for operand in op.operands} | {"out": op.result_axes}
    return {
        "parameters": [p.name for p in op.parameters if not p.opt_in_since],
        "opt_in": [p.name for p in op.parameters if p.opt_in_since == 1],
        "added": op.added,
        "axes": {name: letters for name, letters in axes.items() if letters},
    }


OFFERS = {name: offer(op) for name, op in OPERATORS.items()}
# What came after the first release has keys of its own, so that a program that repeats the old ones asks
# for none of it.
HELLO: dict[str, Any] = {
    "protocol": PROTOCOL,
    "operators": {name: OFFERS[name] for name, op in OPERATORS.items() if not op.common_name},
    "opt_in_operators": {name: OFFERS[name] for name, op in OPERATORS.items() if op.common_name},
}


class Hello(msgspec.Struct):
    """The implementation's reply to HELLO."""

    protocol: int
    operators: dict[str, list[str]] = {}
    version: str = ""
    allow: list[str] = []
    opt_in: list[str] = []
    order: str = ""
    variants: list[str] = []
    without_variants: list[str] = []
    other_names: list[str] = []
    catalogue: int | None = None
    error: str = ""

    def variants_of(self, op: str) -> list[str | None]:
        return [*self.variants] if self.variants and op not in self.without_variants else [None]


def without_placing(variant: str | None) -> str | None:
    """A C library's variant names its own, if it has any, and then the side on which we put the guards."""
    return re.sub(r" ?\bguard-(after|before)$", "", variant or "") or None


class Tensor(msgspec.Struct):
    dtype: str
    shape: Shape
    data: bytes

    def array(self) -> np.ndarray:
        size = ceil(prod(self.shape) * tensors.bit_width(self.dtype) / 8) if self.dtype in DTYPES else None
        if len(self.data) != size:
            raise ValueError(f"{len(self.data)} bytes are not {self.dtype} {self.shape}")
        return unpacked(self.data, self.dtype, self.shape).view(self.dtype)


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


def encode(message: dict[str, Any]) -> bytes:
    """A line, with data in base64."""
    return msgspec.json.encode(message, enc_hook=np.ndarray.tobytes) + b"\n"


def encode_raw(message: dict[str, Any]) -> list[bytes | memoryview]:
    """A line in which each `data` is a count of bytes, and then those bytes. They are not copied."""
    following: list[memoryview] = []

    def counted(data: np.ndarray) -> int:
        following.append(data.data)
        return data.size

    return [msgspec.json.encode(message, enc_hook=counted) + b"\n", *following]


def read_hello(line: bytes | str, source: str) -> Hello:
    try:
        hello = msgspec.json.decode(line, type=Hello)
    except (ValueError, msgspec.DecodeError) as error:
        raise UsageError(f"{source}: bad handshake ({error}): {line[:80]!r}") from None
    if hello.protocol != PROTOCOL:
        raise UsageError(f"{source} speaks protocol {hello.protocol}, and this opspec {PROTOCOL}")
    if hello.error:
        raise UsageError(f"{source} does not load: {hello.error}")
    try:
        orders_of(hello.order, OFFERS)
        _require_known(hello.opt_in)
    except ValueError as error:
        raise UsageError(f"{source}: {error}") from None
    return hello


def _require_known(opt_in: list[str]) -> None:
    for word in opt_in:
        name, _, only = word.partition(":")
        if only and only not in OPERATORS:
            raise ValueError(f"OPSPEC_OPT_IN names {word!r}, but there is no operator {only!r}")
        ops = [OPERATORS[only]] if only else OPERATORS.values()
        parameters = [p.name for op in ops for p in op.parameters if p.opt_in_since]
        known = [*OPT_IN_DTYPES, *parameters, *(op.name for op in ops if op.since > 1)]
        if name not in known:
            names = ", ".join(dict.fromkeys(known))
            raise ValueError(f"OPSPEC_OPT_IN names {word!r}, but this version of opspec has only {names}")


def read_reply(line: bytes | str, due: str | None = None, raw: bool = False) -> Reply | NoReply:
    try:
        reply = msgspec.json.decode(line, type=RawReply if raw else Reply)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        return NoReply("failed", f"malformed reply ({error}): {line[:80]!r}")
    if due is not None and reply.id != due:
        return NoReply("failed", f"reply out of order: it has the id {reply.id[:200]!r}, not {due!r}")
    return reply


def request(check: Check, takes: Container[str] | None = None) -> Request:
    """The call for a check. Its id ends in a hash of the arguments, so that an answer fits no other call.

    `takes` has the parameters that the implementation named. An export does not know them.
    """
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
            data = packed(array)
            digest.update(msgspec.json.encode([name, tensor]))
            digest.update(data.data)
            inputs[name] = {**tensor, "data": data}
    if takes is None:
        takes = [name for name in check.attrs if name in check.needs or name not in check.op.added]
    attrs = {name: value for name, value in check.attrs.items() if name in takes}
    inputs = {name: t for name, t in inputs.items() if t or name in takes or name not in check.op.added}
    call = {"id": f"{check.id}#{digest.hexdigest()[:12]}", "op": check.op.name, "attrs": attrs}
    in_place = {"in_place": check.op.in_place} if check.op.in_place else {}
    return {**call, "inputs": inputs, "out": buffer, **in_place}
