"""Whatever the implementation does costs one check, and leaves nothing running."""

import os
import signal
import subprocess
import sys
import time

import pytest

from opspec import authoring, worker


@pytest.mark.parametrize(
    ("body", "outcome", "message"),
    [
        ("import ctypes; ctypes.string_at(0)", "crashed", "killed by SIGSEGV"),
        ("print('giving up'); os._exit(3)", "crashed", "exited with status 3\ngiving up"),
        ("sys.exit(0)", "crashed", "exited with status 0"),
        ("subprocess.Popen(['sleep', '600'], close_fds=False); os.abort()", "crashed", "SIGABRT"),
        ("time.sleep(600)", "timeout", "no reply within 3 s"),
    ],
)
def test_a_crash_or_hang_costs_the_check_that_did_it(project, body, outcome, message):
    project.kernel(f"if width == 4: {body}")
    run = project.check("--timeout", "3")
    assert (run.status, run.others, len(run.results)) == (1, {"b": outcome}, 7)
    assert message in run.results["b"]["message"]
    assert f"{outcome.upper()} conv/t/b/float32" in run.text


@pytest.mark.parametrize(
    "route", [["kernels.py"], ["--exec", f"{sys.executable} {worker.__file__} kernels.py"]]
)
def test_a_crash_among_calls_larger_than_the_pipes_costs_one_check(project, route):
    def case(width):
        inputs = {"x": authoring.formula([1, 1, width], 1, -9, 9), "w": [[[2, -1]]]}
        return authoring.case("conv", f"conv/t/{width}", ["float64"], inputs)

    project.write("cases/conv.yaml", authoring.dump("conv", [case(200_000 + n) for n in range(6)]))
    project.kernel("if width == 200_002: os.abort()", top="VARIANTS = ['a', 'b']")
    kernel = project.folder / "kernels.py"
    kernel.write_text(kernel.read_text().replace("groups):", "groups, variant):"))
    run = project.check(*route, "--repeat", "2", target=None)
    assert (run.others, len(run.results)) == ({"200002": "crashed"}, 6)


def test_a_crash_quotes_only_what_its_own_call_printed(project):
    project.kernel("print('fine') if width == 3 else width == 4 and os._exit(3)")
    run = project.check("-s")
    assert run.results["b"]["message"] == "exited with status 3"
    assert "fine\n" in run.text and "\0" not in run.text


@pytest.mark.parametrize("frames", [40, 9000])
def test_a_crash_keeps_its_first_and_last_lines_in_whole_words(project, frames):
    project.kernel(f"""
        if width == 4:
            print("Assertion failed:", "overlong " * 50)
            print(*(f"frame {{n}} in a::function<of, a, library>" for n in range({frames})), sep="\\n")
            os._exit(3)
    """)
    run = project.check("-k", "t/b")
    lines = run.results["b"]["message"].splitlines()
    assert lines[1].startswith("Assertion failed: overlong") and lines[1].endswith(" overlong ...")
    assert lines[-1].startswith(f"frame {frames - 1} ")
    assert len(lines) <= 8 and all(line in run.text for line in lines)


def test_an_argument_that_a_call_retyped_is_not_handed_to_the_next(project):
    project.kernel("""
        y = reference.conv(x, w, bias, strides, pads, dilations, groups)
        w.dtype = np.int32
        return y
    """)
    assert project.check().others == {}


@pytest.mark.parametrize("route", [[], ["--in-process"]])
def test_a_message_that_is_not_valid_text_is_kept(project, route):
    project.kernel("if width == 4: raise NotImplementedError('no ' + os.fsdecode(b'\\xff'))")
    result = project.check(*route).results["b"]
    assert (result["outcome"], result["message"]) == ("unsupported", "no \\udcff")


def test_a_result_far_too_large_costs_one_check(project):
    project.kernel("if width == 4: return np.zeros(1 << 22, x.dtype)")
    run = project.check()
    assert (run.others, len(run.results)) == ({"b": "failed"}, 7)
    assert "oversized reply" in run.results["b"]["message"]


def test_printing_and_reading_do_not_disturb_the_protocol(project):
    body = "print('{}'); os.write(1, b'x' * 300_000); os.write(2, b'\\xff' * 300_000); sys.stdin.read()"
    project.kernel(body, top="print('loading')")
    assert project.check().status == 0
    assert "loading" in project.check("-k", "t/a", "-s").text


PROGRAM = """
import json, sys
from opspec import reference, worker
serving = worker.Worker(reference, json.loads(input()))
print(json.dumps(serving.hello()), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    reply, _ = worker.serve(serving, request)
    if "/t/b/" in request["id"]:
        {misdeed}
    print(json.dumps(reply), flush=True)
"""


@pytest.mark.parametrize(
    ("misdeed", "outcome", "message"),
    [
        ("print('debug: here', flush=True)", "failed", "malformed reply"),
        ("reply['status'] = 'fine'", "failed", "malformed reply"),
        ("reply['result']['data'] = 'AAAA'", "failed", "3 bytes are not float32 [1, 1, 3]"),
        ("del reply['result']", "failed", "no result"),
        ("reply['id'] = 'another'", "failed", "out of order"),
        ("while True: sys.stdout.write('x' * 65536)", "failed", "oversized reply"),
        ("sys.stdout.write(json.dumps(reply)[:20]); sys.exit()", "crashed", "cut short after 20 bytes"),
        ("while True: sys.stderr.write('noise\\n' * 9999)", "timeout", "noise"),
    ],
)
def test_a_bad_reply_loses_no_other_result(project, misdeed, outcome, message):
    project.write("program.py", PROGRAM.format(misdeed=misdeed))
    run = project.check("--exec", f"{sys.executable} program.py", "--timeout", "3", target=None)
    assert (run.others, len(run.results)) == ({"b": outcome}, 7)
    assert message in run.results["b"]["message"]


def test_keys_that_a_program_adds_to_a_reply_are_ignored(project):
    project.write("program.py", PROGRAM.format(misdeed="reply.update(raw='1 2', following=[3])"))
    assert project.check("--exec", f"{sys.executable} program.py", target=None).status == 0


def _wait_until(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def _ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state[:1] in ("", "Z")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL, None])
def test_no_child_outlives_the_run(project, ending):
    project.kernel(
        f"""
        if width == 5:
            open("pids.new", "w").write(f"{{os.getpid()}} {{subprocess.Popen(['sleep', '600']).pid}}")
            os.rename("pids.new", "pids")
            time.sleep({600 if ending else 0})
        """
    )
    # A shell starts background jobs with SIGINT ignored, and children inherit that.
    inherited = {n: signal.signal(n, signal.default_int_handler) for n in (signal.SIGINT, signal.SIGHUP)}
    project.write("report.json", '{"complete": true}')
    process = project.start("check", "kernels.py", "--cases", "cases", "--report", "report.json")
    for number, handler in inherited.items():
        signal.signal(number, handler)
    assert _wait_until((project.folder / "pids").exists)
    if ending:
        os.kill(process.pid, ending)
    run = project.finish(process)
    assert _wait_until(lambda: all(map(_ended, (project.folder / "pids").read_text().split())))
    if ending == signal.SIGKILL:
        assert not (project.folder / "report.json").exists()
    elif ending:
        assert (run.status, run.report["complete"], run.results["a"]["outcome"]) == (1, False, "passed")


def test_a_run_that_is_stopped_while_the_target_loads_replaces_the_report(project):
    assert project.check().report["complete"]
    project.kernel("", top="open('loading', 'w'); time.sleep(600)")
    process = project.start("check", "kernels.py", "--cases", "cases", "--report", "report.json")
    assert _wait_until((project.folder / "loading").exists)
    process.terminate()
    run = project.finish(process)
    assert (run.status, run.report["complete"], run.results) == (1, False, {})


def test_a_system_that_refuses_a_larger_pipe_is_only_slower(project, command, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr("fcntl.fcntl", refuse)
    assert command("check kernels.py --cases cases")[0] == 0


def test_loading_has_its_own_limit(project):
    project.kernel("", top="time.sleep(600)")
    run = project.check("--load-timeout", "0.5")
    assert (run.status, "does not load: no reply within 0.5 s" in run.text) == (2, True)
