"""The records of a case file. `cases/schema.json` is generated from them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from opspec.worker import NIBBLES

HALVES = ("float16", "bfloat16")
FLOATS = (*HALVES, "float32", "float64")
FLOAT8S = ("float8_e4m3fn", "float8_e5m2")
OPT_IN_DTYPES = (*FLOAT8S, *NIBBLES)
DTYPES = (*FLOATS, "int8", "uint8", "int16", "uint16", "int32", "int64", "bool", *OPT_IN_DTYPES)
MAX_ELEMENTS = 1 << 24
OPT_IN_TAG = "exhaustive"
SWEEP_TAG = "layers"

Shape = Annotated[list[Annotated[int, Meta(ge=0, le=MAX_ELEMENTS)]], Meta(max_length=8)]
View = Literal[
    "transposed",
    "transposed-matrices",
    "padded-columns",
    "padded-matrices",
    "interleaved-matrices",
    "channels-last",
    "stepped",
    "padded-rows",
    "offset",
    "channel-slice",
]
Numbers = Annotated[Any, Meta(description="Numbers in row-major order, as text or as a list")]
Hex = Annotated[Any, Meta(description="Bit patterns in hexadecimal")]
Digest = Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$", description="SHA-256")]
Since = Annotated[int, Meta(ge=1, description="The catalogue version that added the case")]
Whole = Annotated[int, Meta(gt=-(1 << 31), lt=1 << 31)]


class Record(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    pass


class Formula(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    """Non-zero integers from `low` to `high`, picked by a hash of the index."""

    seed: Annotated[int, Meta(ge=0, lt=1 << 32)]
    low: Whole
    high: Whole
    fall: Annotated[int, Meta(ge=0, description="Negate the second half of this axis")] | None = None


class Patterns(Record):
    """Bit patterns: `first + j * step + offset`, for each offset and then the next j."""

    first: Hex
    step: Hex
    offsets: Hex = "0"


class Input(Record):
    """A tensor, given by exactly one of data, bits, formula and patterns."""

    shape: Shape
    dtype: str | None = None
    view: View | None = None
    data: Numbers = None
    bits: Hex = None
    formula: Formula | None = None
    patterns: Patterns | None = None


class Expect(Record):
    """Exactly one of data, bits, digest, bits_digest and refused."""

    shape: Shape | None = None
    data: Numbers = None
    bound: Numbers = None
    bits: Hex = None
    digest: Digest | None = None
    ties: Annotated[Any, Meta(description="Pairs of an index and the lower of its two lawful values")] = None
    bits_digest: Digest | None = None
    refused: bool = False


class Out(Record):
    """The buffer for implementations that fill one."""

    shape: Shape | None = None
    view: View | None = None
    fill: Literal["nan", "finite"] = "nan"


class Case(Record):
    id: Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f]+(?![\s\S])", max_length=200)]
    dtypes: Annotated[list[str], Meta(min_length=1)]
    inputs: dict[str, Input | None]
    expect: Expect
    why: str = ""
    clauses: list[str] = []
    tags: list[str] = []
    since: Since = 1
    sequence: Annotated[str, Meta(description="Cases of a file that share this name run in order")] = ""
    attrs: dict[str, Any] = {}
    out: Out | None = None


class CaseFile(Record):
    format: int
    op: str
    cases: list[Any]
    tags: list[str] = []  # These two are for every case of the file.
    since: Since = 1
