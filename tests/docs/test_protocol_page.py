"""The transcript on the protocol's page is what the harness sends, and replies that it accepts."""

import json
import re
import shlex
import sys

from tests.support import ROOT, check

REPLAY = """
import sys
with open("heard", "w") as heard:
    for reply, line in zip(open("replies"), sys.stdin):
        print(line, end="", file=heard, flush=True)
        print(reply, end="", flush=True)
"""


def messages(arrow):
    page = (ROOT / "docs/reference/protocol.md").read_text()
    return [json.loads(text) for text in re.findall(rf"^{arrow} (.*(?:\n  .*)*)", page, re.M)]


def test_transcript_is_real(tmp_path):
    (tmp_path / "replay.py").write_text(REPLAY)
    (tmp_path / "replies").write_text("".join(json.dumps(reply) + "\n" for reply in messages("←")))
    command = shlex.join([sys.executable, "replay.py"])
    status, results = check(tmp_path, "--exec", command, "--op", "conv", "-k", "taps-skip-cells/float32")
    assert (status, [result["outcome"] for result in results]) == (0, ["passed"])

    hello, request = map(json.loads, (tmp_path / "heard").read_text().splitlines())
    shown = {"protocol": hello["protocol"], "operators": {"conv": hello["operators"]["conv"]}}
    assert [shown, request] == messages("→")
