"""A file gives the same result as the clean one, or a message with its name, the line and the cause."""

import pytest

from opspec import UsageError, catalogue
from opspec.calling import protocol
from opspec.reporting.known import Known

CLEAN = """\
format: 1
op: conv
cases:
  - id: mine/naïve conv
    dtypes: [float16, float32]
    attrs: {strides: [1], dilations: [2]}
    inputs:
      x: {shape: [1, 1, 5], data: 1 2 3 4 nan}
      w: {shape: [1, 1, 2], data: 2 -1}
    expect: {shape: [1, 1, 3], data: -1 0 nan}
"""
KNOWN = "format: 1\nknown:\n  - id: mine/naïve*\n    reason: Très lent.\n"
W = "w: {shape: [1, 1, 2], data: 2 -1}"

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "comments": lambda text: ("# Ours.\n\n" + text.replace("\n", "  # Why: é\n")).encode(),
    "document marks": lambda text: f"%YAML 1.1\n---\n{text}...\n".encode(),
    "a closing ---": lambda text: f"{text}---\n".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}
RETYPED = [
    ("[float16, float32]", "\n      - Float16\n      - FLOAT32"),
    ("1 2 3 4 nan", "[1, 2.0, +3, 4e0, .NaN]"),
    ("1 2 3 4 nan", "[[[1, 2, 3, 4, NaN]]]"),
    ("1 2 3 4 nan", '"1,2, 3 ,4,NAN,"'),
    ("1 2 3 4 nan", '"01\\t2.\u00a00.3E1 004 nan"'),
    (W, "w:\n       shape:\n       - 1\n       - '1'\n       - 2\n       data: |\n        2,\n        -1"),
    (W, "w: {<<: {shape: [1, 1, 2], data: 0 0}, data: 2 -1}"),
    ("{strides: [1], dilations: [2]}", "{strides: [&one 1], dilations: [2], groups: *one}"),
    *((W, f"{W}\n      bias: {nothing}") for nothing in ("", "~", "null")),
    ("    inputs:", "    tags:\n    clauses: ~\n    inputs:"),
]
MISTAKES = [
    ("format: 1", "format: 2", 1, "a newer may read it"),
    ("format: 1\n", "", 1, "format: 1"),
    ("op: conv", "op: conv2d", 2, "unknown operator"),
    ("op: conv", "op: conv\nop: conv", 3, "duplicate key `op`, first on line 2"),
    (W, f"{W}\n      {W}", 10, "duplicate key `w`"),
    ("    attrs", "    atrs", 6, "unknown key `atrs`"),
    ("strides:", "stride:", 6, "unknown key `stride`"),
    ("strides: [1]", "strides: 1", 6, "expected a list of integers"),
    ("strides: [1]", "strides: [1.5]", 6, "expected a list of integers"),
    ("strides: [1]", "strides: [1, 1]", 10, "the call is invalid"),
    ("[float16, float32]", "[half]", 5, "unknown dtype 'half'"),
    ("[float16, float32]", "[float16, Float16]", 5, "listed twice"),
    ("    dtypes", "\tdtypes", 5, "not valid YAML, at '\\tdtypes"),
    ("data: 2 -1", "data: 2", 9, "needs 2 values, but there are 1"),
    ("data: 2 -1", "data: 2, -1", 9, "quote"),
    ("data: 2 -1", "data: '2,5 -1'", 9, "there are 3"),
    ("data: 2 -1", "data: [[2], [-1], [0]]", 9, "nested lists"),
    ("data: 2 -1", "data: 2 \u22121", 9, "is not a number"),
    ("data: 2 -1", "data: 1_0 0x10", 9, "is not a number"),
    ("data: 2 -1", "data: 0.1 1", 9, "float16 cannot hold 0.1"),
    ("data: 2 -1", "data: 2049 1", 9, "float16 cannot hold 2049"),
    ("data: 2 -1", "data: 1e-400 1", 9, "cannot hold 1e-400"),
    ("data: 2 -1", "bits: 3F800000 0", 9, "16-bit pattern"),
    ("data: 2 -1", "data: 2 -1, bits: 0 0", 9, "exactly one"),
    ("data: 2 -1", "data: *absent", 9, "no finished anchor"),
    ("data: 2 -1", "data: !!python/object/apply:os.mkdir [ran]", 9, "has no meaning"),
    ("data: 2 -1", '"\\e[2J": 1', 9, "\\x1b[2J"),
    ("-1 0 nan}", "-1 0 nan}\n---\nformat: 1", 11, "one YAML document"),
]


def meaning(folder):
    checks = catalogue.load(str(folder))
    return [(protocol.encode(protocol.request(check)), check.stated().tobytes()) for check in checks]


@pytest.fixture
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    (folder / "a.yaml").write_bytes(CLEAN.encode())
    return meaning(folder)


@pytest.mark.parametrize("how", SAVED)
def test_saved_another_way(tmp_path, clean, how):
    (tmp_path / "a.yaml").write_bytes(SAVED[how](CLEAN))
    assert meaning(tmp_path) == clean
    (tmp_path / "known").write_bytes(SAVED[how](KNOWN))
    check = catalogue.load(str(tmp_path))[0]
    assert [entry.reason for entry in Known(str(tmp_path / "known")).matching(check)] == ["Très lent."]


@pytest.mark.parametrize(("old", "new"), RETYPED)
def test_typed_another_way(tmp_path, clean, old, new):
    assert old in CLEAN
    (tmp_path / "a.yaml").write_bytes(CLEAN.replace(old, new).encode())
    assert meaning(tmp_path) == clean


def test_any_name_and_folder_but_hidden_ones(tmp_path, clean):
    folder = tmp_path / ".cache" / "mes données [1]"
    for name in ("été 2/Cas 1.YML", "été 2/._Cas 1.YML", ".ipynb_checkpoints/a.yaml", "a.yaml~"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(CLEAN.encode())
    assert meaning(folder) == clean


@pytest.mark.parametrize(("old", "new", "line", "cause"), MISTAKES)
def test_a_mistake_is_named(tmp_path, monkeypatch, old, new, line, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.yaml").write_bytes(CLEAN.replace(old, new).encode())
    with pytest.raises(UsageError) as caught:
        catalogue.load(".")
    assert str(caught.value).startswith(f"a.yaml:{line}: ") and cause in str(caught.value)
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_an_encoding_that_cannot_be_told_is_refused(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes(CLEAN.encode(encoding))
    with pytest.raises(UsageError, match=r"a\.yaml:\d+: .*save it as UTF-8"):
        catalogue.load(str(tmp_path))


def test_an_id_is_used_once_even_with_other_dtypes(tmp_path):
    (tmp_path / "a.yaml").write_bytes(CLEAN.encode())
    (tmp_path / "b.yaml").write_bytes(CLEAN.replace("float16, float32", "float64").encode())
    with pytest.raises(UsageError, match=r"b\.yaml:4: duplicate id .* first at .*a\.yaml:4"):
        catalogue.load(str(tmp_path))


@pytest.mark.parametrize("nothing", ["", "[]", "~", "null"])
def test_an_empty_list_of_known_failures(tmp_path, nothing):
    (tmp_path / "known").write_text(f"format: 1\nknown: {nothing}\n")
    assert Known(str(tmp_path / "known")).entries == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (KNOWN + "  - {id: mine/naïve*, reason: Again.}", ":5: duplicate id"),
        (KNOWN + "    reason: Again.", ":5: duplicate key"),
        (KNOWN + "  - id: other", ":5: .*reason"),
        (KNOWN + "  - conv/basics/*", r":\d: known\[1\]"),
        (KNOWN + "  - id: */float16\n    reason: Later.", ":5: .*quote"),
        (KNOWN.replace("format: 1", "format: 2"), ":1: format 2"),
        ("conv/basics/*\n", ":1: expected a mapping"),
    ],
)
def test_a_mistake_in_known_failures_is_named(tmp_path, text, message):
    (tmp_path / "known").write_bytes(text.encode())
    with pytest.raises(UsageError, match=f"known{message}"):
        Known(str(tmp_path / "known"))
