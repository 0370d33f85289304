"""The pages on the command line and the case format, against the product."""

import argparse
import hashlib
import importlib
import json
import math
import re
import struct
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
import yaml

from opspec import catalogue, cli
from opspec.catalogue import casefile, schema, tensors
from opspec.judging import judge
from opspec.judging.result import OUTCOMES
from opspec.settings import BUNDLED_TARGETS

DOCS = Path(__file__).parents[2] / "docs"
COMMAND_LINE = (DOCS / "reference/command-line.md").read_text()
FORMAT = (DOCS / "reference/case-format.md").read_text()
FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_a_commands_section_has_its_flags_and_no_others(command):
    parser = argparse.ArgumentParser(add_help=False)
    importlib.import_module(f"opspec.commands.{command}").arguments(parser)
    section = COMMAND_LINE.partition(f"\n## {command}\n")[2].partition("\n## ")[0]
    code = " ".join(re.findall("`(.+?)`", section))
    assert f"opspec {command}" in code
    shown = {flag for flag in FLAG.findall(code) if not flag.startswith("--opspec")}
    assert shown == {flag for action in parser._actions for flag in action.option_strings}


def test_every_target_outcome_and_key_of_the_report_is_named(command, tmp_path):
    (tmp_path / "k.py").write_text("def bias_chw(x, bias):\n    return x\n")
    command("check k.py --in-process --op bias_chw --tag invalid -x --failures 0 --report r.json")
    report = json.loads((tmp_path / "r.json").read_text())
    names = [*BUNDLED_TARGETS, *OUTCOMES, *report, *report["results"][0]]
    assert [name for name in names if f"`{name}`" not in COMMAND_LINE] == []


def test_every_key_dtype_and_view_is_named():
    ours = [r for r in schema.Record.__subclasses__() if r.__module__ == schema.__name__]
    keys = [key for record in ours for key in record.__struct_fields__]
    assert [key for key in (*keys, *schema.DTYPES) if not re.search(rf"[`{{ ]{key}[`:]", FORMAT)] == []
    for view in get_args(schema.View):
        layout = tensors.layout(view, [2, 3, 4])
        assert re.search(
            rf"`{view}` \|.*\| {layout['offset']} \| `{re.escape(str(layout['strides']))}`", FORMAT
        )


@pytest.fixture(scope="module")
def page():
    """The functions that the format page prints."""
    names = {"hashlib": hashlib, "math": math, "struct": struct}
    exec("\n".join(re.findall(r"```python\n(.*?)```", FORMAT, re.S)), names)
    return names


def real_cases(name):
    """Pairs of a case as plain YAML gives it, and opspec's first check of it."""
    path = catalogue.BUNDLED / f"{name}.yaml"
    checks = {check.case.id: check for check in reversed(casefile.load(path))}
    return [(case, checks[case["id"]]) for case in yaml.load(path.read_bytes(), yaml.CBaseLoader)["cases"]]


def formula_values(page, tensor):
    shape, formula = list(map(int, tensor["shape"])), {key: int(n) for key, n in tensor["formula"].items()}
    return [page["formula_element"](i, shape, **formula) for i in range(math.prod(shape))]


def test_the_pages_formula_gives_the_inputs(page):
    kinds = set()
    for case, check in real_cases("conv/precision"):
        for name, tensor in case["inputs"].items():
            if "formula" in tensor and check.size < 20_000:
                assert formula_values(page, tensor) == check.inputs()[name].astype(float).ravel().tolist()
                kinds |= {*tensor["formula"], int(tensor["formula"]["low"]) > 0}
    assert kinds == {"seed", "low", "high", "fall", True, False}
    assert f"`{' '.join(str(page['formula_element'](i, [8], 7, -3, 3)) for i in range(8))}`" in FORMAT


def test_the_page_alone_confirms_real_digests(page):
    confirmed = 0
    for case, check in real_cases("bias_chw/tails"):
        if "digest" in case["expect"] and check.size < 5000:
            x, bias = (
                formula_values(page, t) if "formula" in t else list(map(float, t["data"].split()))
                for t in (case["inputs"]["x"], case["inputs"]["bias"])
            )
            plane = math.prod(map(int, case["expect"]["shape"][2:]))
            y = [value + bias[i // plane % len(bias)] for i, value in enumerate(x)]
            assert page["digest"](y) == case["expect"]["digest"]
            confirmed += 1
    assert confirmed > 5
    odd = [-0.0, -math.nan, math.inf]
    assert page["digest"](odd) == tensors.values_digest(np.array(odd, "float16"))


def test_the_page_alone_confirms_patterns_and_bit_digests(page):
    confirmed = 0
    for case, check in real_cases("bitcast/patterns"):
        x = case["inputs"]["x"]
        if "patterns" in x and "bits_digest" in case["expect"] and check.size < 200_000:
            size, given = np.dtype(x.get("dtype", check.dtype)).itemsize, x["patterns"]
            offsets = [int(word, 16) for word in given.get("offsets", "0").split()]
            arguments = (8 * size, int(given["first"], 16), int(given["step"], 16), offsets)
            bits = [page["pattern_element"](i, *arguments) for i in range(math.prod(map(int, x["shape"])))]
            data = b"".join(pattern.to_bytes(size, "little") for pattern in bits)
            assert hashlib.sha256(data).hexdigest() == case["expect"]["bits_digest"]
            confirmed += 1
    assert confirmed


def test_the_pages_example_passes(command, tmp_path):
    (tmp_path / "a.yaml").write_text(re.search(r"```yaml\n(.*?)```", FORMAT, re.S)[1])
    assert "OK: 4 passed" in command("check reference --in-process --cases .")[1]


def test_the_page_alone_confirms_a_digest_with_ties(page):
    case, check = next(pair for pair in real_cases("qlinear_matmul/layers") if "ties" in pair[0]["expect"])
    ties = [int(word) for word in case["expect"]["ties"].split()]
    for step in (0, 1, 2):
        values = judge.expected(check).ravel().tolist()
        values[ties[-2]] = ties[-1] + step
        right = page["digest"](page["settle_ties"](values, ties)) == case["expect"]["digest"]
        assert right == (step < 2)
