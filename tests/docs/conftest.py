import shutil
import subprocess
import sys

import pytest

from opspec import catalogue
from tools.site import DOCS, case_browser
from tools.site.__main__ import write_generated_pages


@pytest.fixture(scope="session")
def site_cases():
    return case_browser.entries(catalogue.load())


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, site_cases):
    """The whole site, built strictly from a copy of docs/."""
    root = tmp_path_factory.mktemp("site")
    shutil.copytree(DOCS, root / "docs", ignore=shutil.ignore_patterns("cases"))
    shutil.copy(DOCS.parent / "mkdocs.yml", root)
    write_generated_pages(root / "docs", site_cases)
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--config-file", root / "mkdocs.yml"]
    build = subprocess.run(command, cwd=DOCS.parent, capture_output=True, text=True)
    assert build.returncode == 0, build.stderr
    return root / "site"
