"""Faults planted in the C example: each is reported for what it is, and costs one check."""

import json
import platform

from tests.support import check, planted_example

READ, WROTE = ("read", "wrote") if platform.machine() == "x86_64" else ("touched", "touched")
DECLARATIONS = """
#include <unistd.h>
#include <pthread.h>
#include <signal.h>
static void *stray(void *out) { ((volatile float *)out)[3] = 0; return 0; }
static int deeper(int n) { volatile char frame[999]; frame[0] = 1; return n ? deeper(n + 1) + frame[0] : 0; }
"""
IN_THREADS = """pthread_t t[4];
for (int i = 0; i < 4; i++) pthread_create(t + i, 0, stray, a->out.data);
for (int i = 0; i < 4; i++) pthread_join(t[i], 0);"""

FAULTS = {
    "read after": ("(void)x[3];", "crashed", f"{READ} 1 element(s) past the end of x"),
    "read before": ("(void)w[-1];", "crashed", f"{READ} 1 element(s) before the start of w"),
    "write after": ("out[2] = 0;", "crashed", f"{WROTE} 1 element(s) past the end of out"),
    "write before": ("out[-2] = 0;", "crashed", f"{WROTE} 2 element(s) before the start of out"),
    "pages away": ("(void)x[100002];", "crashed", "100000 element(s) past the end of x"),
    "in threads": (IN_THREADS, "crashed", f"{WROTE} 2 element(s) past the end of out"),
    "null": ("*(volatile int *)8 = 0;", "crashed", "the address 0x8, which is near no operand"),
    "full stack": ("deeper(1);", "crashed", "near no operand"),
    "raised": ("raise(SIGSEGV);", "crashed", "killed by SIGSEGV"),
    "hang": ("for (;;) pause();", "timeout", "no reply within 3 s"),
    "changed input": ("x[1] = 9;", "failed", "changed its input x"),
    "own error code": ("return -1;", "failed", "returned -1"),
    "refusal": ("return OPSPEC_INVALID;", "failed", "refused valid arguments: returned OPSPEC_INVALID"),
}


def case(name, number):
    """The first element of x chooses the fault."""
    inputs = {"x": {"shape": [1, 1, 3], "data": [number, 2, 3]}, "w": {"shape": [1, 1, 2], "data": [0, 1]}}
    return {
        "id": name,
        "dtypes": ["float32"],
        "inputs": inputs,
        "expect": {"shape": [1, 1, 2], "data": [2, 3]},
    }


def test_each_fault_is_named_and_costs_one_check(tmp_path):
    branches, cases = "", []
    for number, (name, (statement, _, _)) in enumerate(FAULTS.items()):
        branches += f"if (*(float *)a->x.data == {number}) {{ {statement} }}\n"
        cases += [case(name, number), case(f"after {name}", -1)]
    (tmp_path / "cases.yaml").write_text(json.dumps({"format": 1, "op": "conv", "cases": cases}))
    target = planted_example(tmp_path, branches, DECLARATIONS)
    status, results = check(tmp_path, target, "--cases", "cases.yaml", "--timeout", "3")
    assert status == 1
    overrun = {group["what"] for group in json.loads((tmp_path / "report.json").read_text())["groups"]}
    assert overrun >= {"an overrun of x", "an overrun of w", "an overrun of out", "a change to x"}
    results = {result["id"].removesuffix("/float32"): result for result in results}
    for name, (_, outcome, words) in FAULTS.items():
        result = results[name]
        assert (result["outcome"], result["message"].count(words)) == (outcome, 1), result
        assert "Error" not in result["message"]
        assert ("[variant guard-before]" in result["message"]) == name.endswith(" before")
        assert results[f"after {name}"]["outcome"] == "passed"
