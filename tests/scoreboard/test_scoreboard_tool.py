"""The scoreboard's machinery, on a small stand-in for a framework."""

import json
import shutil
import sys
from dataclasses import replace

import pytest
import yaml

from opspec import CATALOGUE_VERSION
from opspec.settings import Selection
from tests.support import INCLUDE, ROOT
from tools.scoreboard import __main__ as tool
from tools.scoreboard import framework, framework_page, grid, machine, scripts, stored
from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import GPU, Framework, Row
from tools.scoreboard.frameworks import FRAMEWORKS
from tools.scoreboard.measure import Options, measure
from tools.scoreboard.setups import Library, Ready
from tools.scoreboard.stored import Measurement

STAND_IN = """
import os
import numpy as np

VERSION = open("version").read()
ALLOW = ["unchecked-arguments:squeeze", "tf32"]
VARIANTS = ["one", "other"]
assert "OMP_NUM_THREADS" not in os.environ

def squeeze(data, axes, variant):
    with open("calls", "a") as calls:
        calls.write(".")
    if data.dtype == np.int8:
        raise NotImplementedError("no <int8> in /opt/lib/kernels.c | yet")
    if data.dtype == np.int64 and variant == os.environ.get("ABORT_IN"):
        os.abort()
    named = range(data.ndim) if axes is None else np.where(axes < 0, axes + data.ndim, axes).tolist()
    return data.reshape([n for axis, n in enumerate(data.shape) if n != 1 or axis not in named])
"""
ABORTS = Finding("aborts", "defect", "squeeze.copy", lambda f: f.says("SIGABRT"), cpu="abacuses only")
PLAIN, ABORTING = Row("plain"), Row("aborting", "On an abacus", {"ABORT_IN": "one"})


class InPlace:
    def ready(self, name, scratch):
        return Ready("stand_in.py", sys.executable)


FRAMEWORK = Framework("stand-in", "Stand-in", InPlace(), [PLAIN, ABORTING], [ABORTS])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A scoreboard that has the stand-in alone, and a catalogue that has only `squeeze`."""
    select = framework.catalogue.select
    monkeypatch.setattr(framework.catalogue, "select", lambda chosen: select(replace(chosen, op=["squeeze"])))
    monkeypatch.setattr(stored, "_due", stored._due.__wrapped__)
    monkeypatch.setattr(tool, "ROWS", {row.name: (FRAMEWORK, row) for row in FRAMEWORK.rows})
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stand_in.py").write_text(STAND_IN)
    (tmp_path / "version").write_text("1")
    (tmp_path / "scoreboard/findings/stand-in").mkdir(parents=True)
    ABORTS.script("stand-in").write_text('"""It aborts."""\nimport os\nprint("wanted 1")\nos.abort()')
    return tmp_path


def calls_made(folder, row=PLAIN, **options):
    (folder / "calls").write_text("")
    return measure(FRAMEWORK, row, Options(**options)), len((folder / "calls").read_text())


def page_of(*rows):
    return "\n".join(framework_page.paragraphs(list(rows)))


def test_a_run_resumes_until_it_is_told_to_forget_or_the_version_changes(folder):
    basics = Selection(tag=["basics"])
    _, begun = calls_made(folder, selection=basics)
    whole, rest = calls_made(folder)
    assert begun > 0 and begun + rest == 2 * whole.totals().total()  # Once for each variant.
    assert calls_made(folder) == (whole, 0)
    assert calls_made(folder, selection=basics, fresh=True)[1] == begun
    assert calls_made(folder) == (whole, 0)
    (folder / "version").write_text("2")
    assert calls_made(folder)[1] == begun + rest


def test_a_crash_costs_one_check_and_is_remembered(folder):
    measured, _ = calls_made(folder, ABORTING)
    assert list(measured.results["failures"]) == ["aborts"]
    assert list(measured.results["failures"]["aborts"]) == ["squeeze/copy/bits-of-int64/int64"]
    assert measured.results["scripts"] == {"aborts": "wanted 1\nkilled by SIGABRT"}
    assert measured.results["allow"]["tf32"] == 0 < measured.results["allow"]["unchecked-arguments:squeeze"]
    assert calls_made(folder, ABORTING) == (measured, 0)


def test_a_page_shows_every_row_with_its_departures_and_a_frameworks_words_as_text(folder):
    plain, aborting = (calls_made(folder, row)[0] for row in (PLAIN, ABORTING))
    page = page_of(plain, aborting)
    assert "**On an abacus.** Settings: `ABORT_IN=one`." in page and "Also [aborts](#aborts)." in page
    assert f"catalogue {CATALOGUE_VERSION}" in page and machine.instructions()[-1].partition("_")[0] in page
    assert "| no &#60;int8&#62; in kernels.c &#124; yet | 1 |" in page
    assert "abacuses only. It did not show in the runs on this page." in page_of(plain)


def test_checks_past_the_time_limit_or_added_since_are_counted_as_not_run(folder):
    late, calls = calls_made(folder, deadline=0)
    total = late.totals()
    assert calls == 0 and total.keys() == {"not run", "waived"}
    assert f"{total['not run']} of {total.total()} checks were not run" in page_of(late)
    early, _ = calls_made(folder, selection=Selection(tag=["basics"]))
    missing = total.total() - early.totals().total()
    assert f"{missing} of {total.total()} checks were not run" in page_of(early.up_to_date())


def test_a_rerun_elsewhere_lists_what_differs(folder, capsys):
    elsewhere = measure(FRAMEWORK, ABORTING, Options()).results | {"instructions": ["abacus"]}
    Measurement(FRAMEWORK, PLAIN, elsewhere).write()
    assert tool.main(["plain", "--skip-complete"]) == 0
    printed = capsys.readouterr().out
    assert "was ['abacus']" in printed
    assert "aborts (depends on the processor: abacuses only): 1 fewer, such as squeeze/copy/" in printed
    assert json.loads(stored.path_of(PLAIN).read_text())["failures"] == {}
    (folder / "stand_in.py").unlink()
    assert (tool.main(["plain", "--skip-complete"]), tool.main(["plain"])) == (0, 1)


def test_a_selection_stores_nothing_and_fails_only_on_what_no_finding_explains(folder, capsys):
    words = ["aborting", "--dtype", "int64"]
    assert tool.main([*words, "--dtype", "float32"]) == 0
    tool.ROWS["aborting"] = (replace(FRAMEWORK, findings=[]), ABORTING)
    assert tool.main([*words, "--dtype", "float32"]) == 1
    assert "No finding explains 1:\n    squeeze/copy/bits-of-int64" in capsys.readouterr().out
    assert not list(folder.glob("scoreboard/*.json"))


def test_without_a_gpu_its_rows_fail(monkeypatch, capsys):
    monkeypatch.setattr(machine, "gpu", lambda: "")
    assert tool.main(["--gpu"]) == 1
    assert "cudnn: not measured: this machine has no gpu" in capsys.readouterr().out


def test_a_sample_keeps_all_but_layers_and_grows_with_its_share():
    selection = Selection(op=["im2col"])
    none, tenth, half, whole = ({c.id for c in Row("", layers=n).checks(selection)} for n in (0, 0.1, 0.5, 1))
    assert none < tenth < half < whole
    assert none == {check.id for check in Row("").checks(replace(selection, exclude_tag=["layers"]))}
    assert len(half - none) / len(whole - none) == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize(
    ("counts", "finding", "state"),
    [
        ({"passed": 1}, None, grid.PASSES),
        ({"passed": 1, "failed": 1}, "invalid", grid.PASSES),
        ({"passed": 1, "unsupported": 1}, None, grid.PARTLY),
        ({"unsupported": 1}, None, grid.ABSENT),
        ({"passed": 1, "failed": 1}, "gap", grid.DIFFERS),
        ({"passed": 1, "crashed": 1}, "defect", grid.DEFECT),
        ({"passed": 1, "failed": 1}, "unexplained", grid.UNKNOWN),
        ({"passed": 1, "not run": 1}, None, grid.UNKNOWN),
    ],
)
def test_a_cells_state(counts, finding, state):
    known = replace(
        FRAMEWORK, findings=[Finding(kind, kind, "", bool) for kind in ("invalid", "gap", "defect")]
    )
    failures = {finding: {"conv/x": ""}} if finding else {}
    row = Measurement(known, PLAIN, {"counts": {"conv": counts}, "failures": failures})
    assert grid.state_of([row], "conv") == state
    if finding:  # A failure counts in any row.
        passing = Measurement(known, PLAIN, {"counts": {"conv": {"passed": 2}}, "failures": {}})
        assert grid.state_of([passing, row], "conv") == state


def test_a_scripts_output_ends_with_its_exception(tmp_path):
    (tmp_path / "script.py").write_text("print('wanted 1')\nraise ValueError('two\\nlines')")
    assert (
        scripts.output(tmp_path / "script.py", Ready("", sys.executable)) == "wanted 1\nValueError: two lines"
    )


@pytest.mark.skipif(not shutil.which("cmake"), reason="needs cmake, which .ci/run installs")
def test_a_library_is_built_from_its_example_and_its_findings_are_in_c(folder):
    example = folder / "examples/stand-in"
    example.mkdir(parents=True)
    (example / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.18)\nproject(k C)\nadd_library(k MODULE k.c)"
    )
    (example / "k.c").write_text(
        f'#include "{INCLUDE}/opspec.h"\nint opspec_squeeze(const opspec_squeeze_args *a) {{ return 7; }}'
    )
    (folder / "scoreboard/findings/stand-in/seven.c").write_text(
        "/* It returns 7.\n *\n * Always.\n */\n"
        '#include <stdio.h>\nint main(void) { puts("wanted 0"); __builtin_abort(); }'
    )
    seven = Finding(
        "seven", "defect", "squeeze.copy", lambda f: f.says("returned 7") and f.row.name == "plain"
    )
    library = replace(FRAMEWORK, setup=Library(), findings=[seven])
    measured = measure(library, PLAIN, Options(Selection(tag=["basics"])))
    assert measured.results["scripts"] == {"seven": "wanted 0\nkilled by SIGABRT"}
    assert seven.read("stand-in")[:2] == ("It returns 7.", "Always.")


def test_the_scheduled_workflow_runs_every_framework_that_needs_no_gpu():
    workflow = yaml.safe_load((ROOT / ".github/workflows/adapters.yml").read_text())
    scheduled = workflow["jobs"]["basics"]["strategy"]["matrix"]["framework"]
    assert set(scheduled) >= {name for name, found in FRAMEWORKS.items() if found.rows[0].needs != GPU}
