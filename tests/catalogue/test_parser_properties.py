"""Seeded properties of the parsers: what is written is read back, and anything else is refused cleanly."""

import base64
import contextlib
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opspec import UsageError, authoring, catalogue
from opspec.authoring.text import hexadecimal, numbers
from opspec.calling import protocol
from opspec.catalogue import casefile, tensors
from opspec.catalogue.schema import DTYPES, FLOATS
from opspec.worker import NIBBLES, packed

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
SEPARATORS = st.sampled_from([" ", ",", ", ", "\n", "\r\n", "\t", " ,\n  "])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def arrays(draw, dtypes):
    dtype, shape = np.dtype(draw(st.sampled_from(dtypes))), draw(st.lists(st.integers(0, 3), max_size=3))
    size = int(np.prod(shape)) * dtype.itemsize
    data = np.frombuffer(draw(st.binary(min_size=size, max_size=size)), np.uint8)
    return (data & 0xF if dtype.name in NIBBLES else data).view(dtype).reshape(shape)


def reply_for(array):
    data = base64.b64encode(packed(array)).decode()
    return {
        "id": "a",
        "status": "ok",
        "result": {"dtype": array.dtype.name, "shape": array.shape, "data": data},
    }


@seeded
@given(arrays(FLOATS), SEPARATORS, st.sampled_from([str.lower, str.upper]))
@np.errstate(all="ignore")
def test_numbers_and_bits_are_read_back(array, separator, recase):
    text = recase(separator.join(numbers(array).split()))
    read = tensors.parse_numbers(text, list(array.shape))
    tensors.require_held(read, [array.dtype.name])
    real = ~np.isnan(array)
    assert np.isnan(read[~real]).all() and read[real].astype(array.dtype).tobytes() == array[real].tobytes()
    text = recase(separator.join(hexadecimal(array).split()))
    assert tensors.parse_hex(text, array.dtype.name, list(array.shape)).tobytes() == array.tobytes()


@seeded
@given(st.text("0123456789+-.eEinfa_x\u0663\u2212", min_size=1, max_size=6) | st.integers().map(str))
def test_a_word_is_refused_or_means_what_it_says(word):
    try:
        (value,) = tensors.parse_numbers(word, [1]).tolist()
    except ValueError as error:
        assert "is not a number" in str(error) or "cannot hold" in str(error)
    else:
        assert word.isascii() and "_" not in word
        if word.lstrip("+-").isdigit():
            assert value == int(word)
        else:
            assert repr(value) == repr(float(word.replace(".", "") if word[-1].isalpha() else word))


@seeded
@given(st.text(), st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=20))
def test_any_text_survives_a_case_file(tmp_path_factory, why, name):
    path = tmp_path_factory.getbasetemp() / "text.yaml"
    case = authoring.case("bias_chw_grad", name, ["float32"], {"dy": [[1]]}, why=why)
    path.write_bytes(authoring.dump("bias_chw_grad", [case]).encode())
    (check,) = casefile.load(path)
    assert (check.case.id, check.case.why) == (name, why)


@pytest.mark.parametrize("name", ["conv/basics", "conv_transpose/invalid", "col2im/memory", "cast/patterns"])
@settings(seeded, max_examples=60)
@given(st.data())
def test_a_damaged_case_file_loads_or_gives_a_message(tmp_path_factory, name, data):
    text = "\n- ".join((catalogue.BUNDLED / f"{name}.yaml").read_text().split("\n- ")[:2])
    at, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 3))
    insert = data.draw(st.sampled_from([*"0-9,:[]{}*&!'\n\0 ", "", "[]", "{}", "~", "9" * 30, "<<: "]))
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_text(text[:at] + insert + text[at + length :])
    try:
        assert all(protocol.request(check)["id"].startswith(check.id) for check in casefile.load(path))
    except UsageError as error:
        assert str(error).startswith(f"{path}:")


@seeded
@given(arrays(DTYPES), st.integers(0))
def test_a_reply_is_read_back_and_a_cut_one_is_not(array, cut):
    line = json.dumps(reply_for(array))
    got = protocol.read_reply(line, "a").result.array()
    assert (got.dtype, got.shape, got.tobytes()) == (array.dtype, array.shape, array.tobytes())
    assert isinstance(protocol.read_reply(line[: cut % len(line)], "a"), protocol.NoReply)


@seeded
@given(st.sampled_from(["id", "status", "result", "dtype", "shape", "data"]), JSON)
def test_a_reply_with_any_value_in_any_place_gives_no_other_tensor(key, value):
    array = np.arange(3, dtype="float32")
    sent = reply_for(array)
    (sent if key in sent else sent["result"])[key] = value
    reply = protocol.read_reply(json.dumps(sent), "a")
    if isinstance(reply, protocol.Reply) and reply.result:
        with contextlib.suppress(ValueError):
            assert reply.result.array().tobytes() == array.tobytes()


@seeded
@given(st.binary() | JSON.map(json.dumps) | JSON.map(lambda value: json.dumps({"operators": value})))
def test_noise_is_neither_a_reply_nor_a_handshake(line):
    assert isinstance(protocol.read_reply(line), protocol.NoReply)
    with pytest.raises(UsageError):
        protocol.read_hello(line, "noise")
