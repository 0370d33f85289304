"""What was written against the first release, or stored with it, keeps working.

The files in v1/ are as that release wrote them. Never regenerate one to make a test pass.
"""

import hashlib
import json
import shutil
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from opspec import catalogue, reference, worker
from opspec.calling import protocol
from opspec.settings import Selection
from tests.support import run, succeed

V1 = Path(__file__).with_name("v1")
IDS = (V1 / "ids.txt").read_text().split()
EXAMPLE = ["-k", "basics/worked-example"]


@pytest.fixture
def stored(tmp_path):
    shutil.copytree(V1, tmp_path, dirs_exist_ok=True)
    return tmp_path


def test_catalogue_1_has_the_same_checks():
    assert sorted(check.id for check in catalogue.load() if check.case.since == 1) == IDS


def test_catalogue_1_makes_the_same_requests():
    """A request's id ends in a hash of its arguments, and stored answers name it."""
    ids = sorted(protocol.request(check)["id"] for check in catalogue.select(Selection(catalogue=1)))
    digest = hashlib.sha256("\n".join(ids).encode()).hexdigest()
    assert digest == "e3f8671eef1bb301afe755586eaf399feae3f0531507d9bd38ae297c8d0f602a"


def test_a_case_file_runs(stored, command):
    status, output = command("check reference --cases case.yaml")
    assert (status, output.splitlines()[-1]) == (0, "OK: 1 passed")


def test_answers_are_judged(stored, command):
    status, output = command("check --answers answers.jsonl --op bias_chw --op is_inf", *EXAMPLE)
    assert (status, output.splitlines()[-1]) == (0, "OK: 5 passed")


def test_a_known_list_excuses_its_failures(stored, command):
    status, output = command("check flawed.py --op bias_chw --fail-unsupported --known known.yaml", *EXAMPLE)
    assert (status, output.splitlines()[-1]) == (0, "OK: 2 passed, 2 known")


def test_a_report_has_all_that_it_had(stored, command):
    command("check flawed.py --op bias_chw --catalogue 1 --report new.json", *EXAMPLE)
    old, new = (json.loads((stored / name).read_text()) for name in ("report.json", "new.json"))
    for key in old.keys() - {"opspec", "platform", "results"}:
        assert new[key] == old[key]
    for before, now in zip(old["results"], new["results"], strict=True):
        assert now.items() >= before.items()


def test_the_python_starter_passes(stored, command):
    assert command("check kernels.py --op bias_chw --op conv")[0] == 0


def test_the_c_starter_passes_with_its_own_header(stored, command):
    succeed("cc", "-shared", "-fPIC", "kernels.c", "-lm", "-o", "kernels.so", cwd=stored)
    assert command("check kernels.so --op bias_chw --op conv --op qlinear_conv --tag basics")[0] == 0


def test_the_names_that_programs_import():
    assert (catalogue.BUNDLED / "schema.json").is_file()
    assert all(callable(getattr(reference, op)) for op in {name.partition("/")[0] for name in IDS})
    assert reference.bias_chw(x=np.ones((1, 2)), bias=np.arange(2.0)).tolist() == [[1, 2]]
    adapters = "caffe2 jax mlx onnx_model onnx_reference onnxruntime opencv openvino paddle tinygrad torch"
    assert all(find_spec(f"opspec.adapters.{name}") for name in adapters.split())


def test_the_worker_is_one_file_to_copy(stored, command):
    shutil.copy(worker.__file__, stored)
    command("export --op bias_chw -o requests.jsonl", *EXAMPLE)
    # None in sys.modules makes any import of opspec fail.
    alone = (
        "import runpy, sys; sys.modules['opspec'] = None; runpy.run_path('worker.py', run_name='__main__')"
    )
    script = 'python -c "$0" kernels.py < requests.jsonl > new.jsonl'
    assert run("sh", "-c", script, alone, cwd=stored) == (0, "")
    assert command("check --answers new.jsonl --op bias_chw", *EXAMPLE)[0] == 0
