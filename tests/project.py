"""A user's folder, for the tests that run opspec on a small kernel."""

import json
import re
import shlex
import subprocess
import sys
import textwrap
from types import SimpleNamespace

from opspec import authoring, worker

ROUTES = ["", "--exec", "--answers", "--in-process", "-n 2", "pytest"]


def small_cases():
    """Four sums, a sequence of two and one invalid call, in float32: conv/t/NAME/float32."""

    def case(name, width, attrs=None, **keys):
        inputs = {"x": authoring.formula([1, 1, width], 1, -9, 9), "w": [[[2, -1]]]}
        return authoring.case("conv", f"conv/t/{name}", ["float32"], inputs, attrs, **keys)

    return [
        case("a", 3, clauses=["conv.window"]),
        case("b", 4),
        case("c", 5, {"dilations": [2]}),
        case("d", 6, tags=["wide"]),
        case("step-1", 7, sequence="s"),
        case("step-2", 7, {"strides": [2]}, sequence="s"),
        case("invalid", 8, {"strides": [0]}, way="refused"),
    ]


class Project:
    """A user's folder, with `cases/` and a kernel, and the commands run in it."""

    def __init__(self, folder):
        self.folder = folder
        self.write("cases/conv.yaml", authoring.dump("conv", small_cases()))
        self.kernel("")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(textwrap.dedent(text))

    def kernel(self, body, top=""):
        """A conv that runs `body`, with `width` set, and then the reference."""
        lines = [
            "import os, subprocess, sys, time",
            "import numpy as np",
            "from opspec import reference",
            textwrap.dedent(top),
            "def conv(x, w, bias, strides, pads, dilations, groups):",
            "    width = x.shape[-1]",
            textwrap.indent(textwrap.dedent(body), "    "),
            "    return reference.conv(x, w, bias, strides, pads, dilations, groups)",
        ]
        self.write("kernels.py", "\n".join(lines))

    def start(self, *words, module="opspec"):
        command = [sys.executable, "-m", module, *words]
        return subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    def run(self, *words, module="opspec"):
        (self.folder / "report.json").unlink(missing_ok=True)
        return self.finish(self.start(*words, module=module))

    def finish(self, process):
        text = process.communicate(timeout=300)[0]
        path = self.folder / "report.json"
        report = json.loads(path.read_text()) if path.exists() else {"results": []}
        results = {result["id"].split("/")[2]: result for result in report["results"]}
        others = {name: r["outcome"] for name, r in results.items() if r["outcome"] != "passed"}
        return SimpleNamespace(
            status=process.returncode, text=text, report=report, results=results, others=others
        )

    def by_route(self, route, *words, select=("--cases", "cases")):
        """Check kernels.py by one of ROUTES."""
        report, serve = ["--report", "report.json"], [sys.executable, worker.__file__, "kernels.py"]
        if route.startswith("pytest"):
            flags = [re.sub("^--", "--opspec-", word) for word in (*select, *report, *words)]
            flags = ["--opspec-keyword" if word == "-k" else word for word in flags]
            return self.run("--opspec", "kernels.py", *flags, *route.split()[1:], module="pytest")
        if route == "--answers":
            self.run("export", *select, "-o", "requests.jsonl")
            with (
                open(self.folder / "requests.jsonl") as asked,
                open(self.folder / "answers.jsonl", "w") as out,
            ):
                subprocess.run(serve, stdin=asked, stdout=out, cwd=self.folder)
            return self.run("check", "--answers", "answers.jsonl", *select, *report, *words)
        target = ["--exec", shlex.join(serve)] if route == "--exec" else ["kernels.py", *route.split()]
        return self.run("check", *target, *select, *report, *words)

    def check(self, *words, target="kernels.py"):
        return self.run(
            "check", *filter(None, [target]), "--cases", "cases", "--report", "report.json", *words
        )
