"""Run the vectors in `cases/` against a module of kernels: `KERNELS=kernels.py pytest test_vectors.py`.

KERNELS is a module's name or a .py file. CASES is the folder, by default the nearest `cases` above this file.
What the module lacks is skipped, as are the exhaustive cases. There is no isolation, so a crash ends the run.
There are no views, sequences, variants or guards on memory, and no allowances but `unchecked-arguments`.
"""

import hashlib
import importlib
import inspect
import json
import os
import re
import sys
from pathlib import Path

import ml_dtypes  # noqa: F401 (it teaches NumPy the dtypes that it lacks)
import numpy as np
import pytest
import yaml

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Both read every scalar as text. Neither knows `<<`.

if not os.environ.get("KERNELS"):
    pytest.fail("Set KERNELS to a module's name or a .py file", pytrace=False)
TARGET = Path(os.environ["KERNELS"])
if TARGET.suffix == ".py" and not TARGET.is_file():
    pytest.fail(f"KERNELS names {TARGET}, which does not exist", pytrace=False)
sys.path.insert(0, str(TARGET.parent.resolve()))  # For a module's name, that is the current folder.
KERNELS = importlib.import_module(TARGET.name.removesuffix(".py"))
OPT_IN = {"auto_pad", "output_shape", "saturate", "block_size", "residual", "clamp_min", "clamp_max"}
LISTED = set(getattr(KERNELS, "OPSPEC_OPT_IN", []))

ABOVE = (folder / "cases" for folder in Path(__file__).resolve().parents if (folder / "cases").is_dir())
CASES = Path(os.environ.get("CASES") or next(ABOVE, "cases"))
if not (CASES / "schema.json").exists():
    pytest.fail(f"Found no {CASES}/schema.json: set CASES to a copy of the folder `cases`", pytrace=False)


def read_checks():
    for rule in json.loads((CASES / "schema.json").read_bytes())["allOf"]:  # One rule for each operator.
        op = rule["if"]["properties"]["op"]["const"]
        keys = rule["then"]["properties"]["cases"]["items"]["properties"]
        names = [*keys["inputs"]["properties"], *keys["attrs"]["properties"]]
        if callable(getattr(KERNELS, op, None)) and (op != "matmul" or op in LISTED):
            for path in sorted((CASES / op).glob("*.yaml")):
                file = yaml.load(path.read_bytes(), LOADER)
                assert file["format"] == "1", f"{path} has an unknown format"
                for case in file["cases"]:
                    case["tags"] = file.get("tags", []) + case.get("tags", [])
                    for dtype in case["dtypes"]:
                        yield pytest.param(op, names, case, dtype, id=f"{case['id']}/{dtype}")


def typed(text):
    """An attribute or a shape: a list of integers, a number or a word."""
    if isinstance(text, list):
        return [int(entry) for entry in text]
    return json.loads(text) if re.match(r"-?\d", text) else text


def words(elements):
    return " ".join(np.ravel(elements)).replace(",", " ").lower().split()  # From text or nested lists.


def numbers(elements):
    return np.array([float(word.replace(".inf", "inf").replace(".nan", "nan")) for word in words(elements)])


def hexadecimals(elements):
    return np.array([int(word, 16) for word in words(elements)], np.uint64)


def formula(shape, seed, low, high, fall=None):
    h = np.arange(np.prod(shape), dtype=np.uint32) + np.uint32(seed * 0x9E3779B9 % 2**32)
    h = (h ^ (h >> 16)) * np.uint32(0x85EBCA6B)
    h = (h ^ (h >> 16)) * np.uint32(0xC2B2AE35)
    h = (h ^ (h >> 16)).astype(np.int64)
    values = low + h % (high - low if low <= 0 <= high else high - low + 1)
    if low <= 0 <= high:
        values[values >= 0] += 1
    if fall is not None:
        values.reshape(shape).swapaxes(0, fall)[shape[fall] // 2 :] *= -1
    return values.reshape(shape)


def tensor(spec, dtype):
    shape, dtype = typed(spec["shape"]), np.dtype(spec.get("dtype", dtype).lower())
    if "data" in spec:
        return numbers(spec["data"]).astype(dtype).reshape(shape)
    if "formula" in spec:
        return formula(shape, **{key: int(text) for key, text in spec["formula"].items()}).astype(dtype)
    if "patterns" in spec:
        parts = {key: hexadecimals(text) for key, text in ({"offsets": "0"} | spec["patterns"]).items()}
        row, column = np.divmod(np.arange(np.prod(shape), dtype=np.uint64), len(parts["offsets"]))
        bits = parts["first"] + row * parts["step"] + parts["offsets"][column]
    else:
        bits = hexadecimals(spec["bits"])
    return bits.astype(f"u{dtype.itemsize}").view(dtype).reshape(shape)


def arguments_for(op, names, given):
    """The case's arguments and the defaults of the rest, as far as the function takes them."""
    axes = len(given["image_shape"]) if "image_shape" in given else given[names[0]].ndim - 2
    defaults = {"strides": [1] * axes, "pads": [0, 0] * axes, "dilations": [1] * axes, "groups": 1}
    defaults |= {"output_padding": [0] * axes, "auto_pad": "NOTSET", "layout": "nchw", "axis": 1}
    defaults |= {"center_point_box": 0, "detect_negative": 1, "detect_positive": 1}
    defaults |= {"saturate": 0, "block_size": 0}  # All others are None.
    parameters = inspect.signature(getattr(KERNELS, op)).parameters
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    arguments = {}
    for name in names:
        is_opt_in = name in OPT_IN or (op, name) == ("qlinear_matmul", "bias")
        if name in parameters or (takes_any and (not is_opt_in or {name, f"{name}:{op}"} & LISTED)):
            arguments[name] = given.get(name, defaults.get(name))
        elif name in given and not np.array_equal(given[name], defaults.get(name)):
            pytest.skip(f"the function has no parameter {name}")
    return arguments


def result_dtype(op, first, given):
    if op in ("cast", "bitcast"):
        return np.dtype(given["to"])
    like = "x_scale" if op == "dequantize_linear" else "y_zero_point"
    fixed = {"conv_integer": "i4", "matmul_integer": "i4", "non_max_suppression": "i8", "is_inf": "bool"}
    fixed |= {"quantize_linear": "u1"}  # Unless it has a zero point.
    return given[like].dtype if like in given else np.dtype(fixed.get(op, first.dtype))


def call(op, case, arguments, dtype):
    function, out = getattr(KERNELS, op), case.get("out", {})
    if "out" in inspect.signature(function).parameters:
        first = next(iter(case["inputs"].values()))
        shape = typed(out.get("shape", case["expect"].get("shape", first["shape"])))
        fill = np.nan if "float" in dtype.name and out.get("fill") != "finite" else 12345
        arguments["out"] = np.full(shape, fill).astype(dtype)
    try:
        result = function(**arguments)
    except NotImplementedError as error:
        pytest.skip(f"not implemented: {error}")
    # Where the result's length depends on the data, a function returns the part of `out` that it filled.
    return np.asarray(result if op == "non_max_suppression" else arguments.get("out", result))


def bits_of(op, array):
    if op == "cast":  # Any NaN will do, so make them one.
        array = np.where(np.isnan(array), np.array(np.nan, array.dtype), array)
    return array.view(f"u{array.itemsize}").astype(f"<u{array.itemsize}")


@np.errstate(all="ignore")
def compare(op, result, expect):
    values = result.astype(np.float64).ravel()
    if "digest" in expect:
        values[values == 0] = 0.0
        values[np.isnan(values)] = np.nan
        for index, lower in numbers(expect.get("ties", "")).reshape(-1, 2):
            if values[int(index)] == lower + 1:
                values[int(index)] = lower
        assert hashlib.sha256(values.astype("<f8").tobytes()).hexdigest() == expect["digest"]
    elif "bits_digest" in expect:
        assert hashlib.sha256(bits_of(op, result).tobytes()).hexdigest() == expect["bits_digest"]
    elif "bound" in expect:
        wanted = numbers(expect["data"])
        near = np.abs(values - wanted) <= numbers(expect["bound"])
        np.testing.assert_array_equal(np.where(near, wanted, values), wanted, "outside the bound")
    elif op in ("cast", "bitcast", "im2col", "squeeze", "unsqueeze"):
        np.testing.assert_array_equal(bits_of(op, result), bits_of(op, tensor(expect, result.dtype.name)))
    else:
        np.testing.assert_array_equal(values, tensor(expect, result.dtype.name).astype(np.float64).ravel())


CHECKS = list(read_checks())
if not CHECKS:
    pytest.fail(f"{KERNELS.__name__} has no operator that has cases in {CASES}", pytrace=False)


@pytest.mark.parametrize("op, names, case, dtype", CHECKS)
def test(op, names, case, dtype):
    if "exhaustive" in case["tags"]:
        pytest.skip("exhaustive")
    for name in re.findall(r"float8_e4m3fn|float8_e5m2|u?int4", f"{case['id']}/{dtype}"):
        if not {name, f"{name}:{op}"} & LISTED:
            pytest.skip(f"OPSPEC_OPT_IN lacks {name}")
    given = {name: tensor(spec, dtype) for name, spec in case["inputs"].items() if isinstance(spec, dict)}
    given |= {name: typed(text) for name, text in case.get("attrs", {}).items()}
    arguments = arguments_for(op, names, given)
    wanted_dtype = result_dtype(op, given[names[0]], given)
    if "refused" in case["expect"]:
        if {"unchecked-arguments", f"unchecked-arguments:{op}"} & set(getattr(KERNELS, "ALLOW", [])):
            pytest.skip("unchecked-arguments")
        with pytest.raises(ValueError):
            call(op, case, arguments, wanted_dtype)
    else:
        result = call(op, case, arguments, wanted_dtype)
        assert result.dtype == wanted_dtype, "wrong dtype"
        assert list(result.shape) == typed(case["expect"]["shape"]), "wrong shape"
        compare(op, result, case["expect"])
