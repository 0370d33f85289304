"""A cell that a kernel did not write never passes for a right one."""

import numpy as np
import pytest

from opspec import authoring, worker
from opspec.catalogue.schema import DTYPES, OPT_IN_DTYPES
from tests.project import ROUTES
from tests.support import check, library

IS_INF = ("--op", "is_inf", "-k", "worked-example/float32")


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("body", ["out[~y] = False", "out.view('u1')[...] = y * 255"])
def test_true_is_a_byte_of_1(project, route, body):
    project.write("kernels.py", f"import numpy as np\ndef is_inf(x, out): y = np.isinf(x); {body}")
    run = project.by_route(route, select=IS_INF)
    assert (run.status, run.others) == (1, {"worked-example": "failed"})


def test_true_is_a_byte_of_1_in_c(tmp_path):
    source = """int opspec_is_inf(const opspec_is_inf_args *a) {
        for (int i = 0; i < a->x.count; i++)
            if (!__builtin_isinf(((float *)a->x.data)[i])) ((char *)a->out.data)[i] = 0;
        return OPSPEC_OK; }"""
    status, (result,) = check(tmp_path, library(tmp_path, source), *IS_INF)
    assert (status, "never written" in result["message"]) == (1, True)


@pytest.mark.parametrize("route", ["", "--answers"])
@pytest.mark.parametrize("first", [0, 1])
def test_a_right_value_that_equals_the_fill_must_still_be_written(project, route, first):
    cases = []
    for dtype in set(DTYPES) - {"bool"}:
        for fill in ("nan", "finite"):
            bits = np.array([[worker.poison(dtype, fill), 1]], f"u{np.dtype(dtype).itemsize}")
            data = {"data": authoring.tensor(bits, bits=True)}
            cases.append(
                authoring.case("squeeze", f"squeeze/t/{dtype}-{fill}", [dtype], data, out={"fill": fill})
            )
    project.write("cases/conv.yaml", authoring.dump("squeeze", cases))
    source = f"OPSPEC_OPT_IN = {OPT_IN_DTYPES}\ndef squeeze(data, out): out[{first}:] = data[0, {first}:]"
    project.write("kernels.py", source)
    results = project.by_route(route).results.values()
    assert [result["outcome"] for result in results] == ["failed" if first else "passed"] * len(cases)


def test_the_fill_does_not_pass_for_a_nan(project):
    case = authoring.case("bias_chw", "bias_chw/t/a", ["float32"], {"x": [[np.nan, 1]], "bias": [1, 1]})
    project.write("cases/conv.yaml", authoring.dump("bias_chw", [case]))
    project.write("kernels.py", "def bias_chw(x, bias, out): out[x == x] = (x + bias)[x == x]")
    result = project.check("--allow", "transform").results["a"]
    assert (result["outcome"], result["clauses"]) == ("failed", ["memory.out"])
