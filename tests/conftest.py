import gc
import os

import pytest

from opspec import cli
from tests.project import Project

# Tests run side by side, so each keeps to one thread. ONNX Runtime would report its use to its makers.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "ORT_DISABLE_TELEMETRY"):
    os.environ.setdefault(variable, "1")

# The tests keep millions of objects of the catalogue, which the collector would search again and again.
gc.set_threshold(200_000, 20, 100)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for all of xdist's workers."""
    folder = tmp_path_factory.getbasetemp()
    return folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder


@pytest.fixture(scope="session", autouse=True)
def own_cache(shared_folder):
    """Never the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(shared_folder / "cache"))
        yield


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    """The `opspec` command in this process, which is quicker, and in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # As `fuzz` does, but undone after the test.

    def run(line, *more):
        return cli.main([*line.split(), *map(str, more)]), "".join(capfd.readouterr())

    return run


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
