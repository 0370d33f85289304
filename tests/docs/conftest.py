"""The built site, and headless Chromium to look at it. That must be on the PATH as `chromium`."""

import fcntl
import functools
import os
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from opspec import catalogue
from tools.site import DOCS, case_data
from tools.site.__main__ import write_generated_pages

expect.set_options(timeout=60_000)  # A busy machine is no failure.

ARGUMENTS = [
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # So that nothing reaches another host.
    "--disable-features=RenderDocument,SpareRendererForSitePerProcess",  # With these, a page loads slower.
]


@pytest.fixture(scope="session")
def site_cases():
    return case_data.entries(catalogue.load())


@pytest.fixture(scope="session")
def built_site(shared_folder, request):
    """The site that .ci/run has just built. Elsewhere, the first of xdist's workers to need it builds one."""
    if just_built := os.environ.get("OPSPEC_BUILT_SITE"):
        return Path(just_built)
    with open(shared_folder / "site.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared_folder / "built").exists():
            build_site(shared_folder, request.getfixturevalue("site_cases"))
            (shared_folder / "built").touch()
    return shared_folder / "site"


def build_site(root, site_cases):
    shutil.copytree(DOCS, root / "docs", ignore=shutil.ignore_patterns("cases"))
    shutil.copy(DOCS.parent / "mkdocs.yml", root)
    write_generated_pages(root / "docs", site_cases)
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--config-file", root / "mkdocs.yml"]
    build = subprocess.run(command, cwd=DOCS.parent, capture_output=True, text=True)
    assert build.returncode == 0, build.stderr


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        """A line for each request would bury a failure's message."""


@pytest.fixture(scope="session")
def origin(built_site):
    handler = functools.partial(QuietHandler, directory=built_site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def tab(origin):
    """One for all the tests, as opening a window costs more than most of them."""
    path = shutil.which("chromium")
    if not path:
        pytest.skip("needs chromium, which .ci/run installs")
    sandbox = os.geteuid() != 0  # It does not run as root.
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=ARGUMENTS, chromium_sandbox=sandbox) as browser,
    ):
        opened = browser.new_page(base_url=origin, reduced_motion="reduce")
        opened.set_default_timeout(60_000)
        yield opened


@pytest.fixture
def page(tab, origin, built_site):
    """Every test also fails on a request to another host, a missing file or an error in a script."""
    troubles, local = [], (origin, built_site.as_uri(), "data:")
    listeners = {
        "request": lambda request: request.url.startswith(local) or troubles.append(request.url),
        "response": lambda response: response.status < 400 or troubles.append(response.url),
        "pageerror": lambda error: troubles.append(error),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1280, "height": 720})
    tab.emulate_media(color_scheme="light")
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.unroute_all()
    tab.evaluate("localStorage.clear()")  # The theme keeps its switch there.
    tab.goto("about:blank")
    assert troubles == []


@pytest.fixture(params=["served", "from disk"])
def root(request, origin, built_site):
    """The site's address, in each of the two ways that it is read."""
    return origin if request.param == "served" else f"{built_site.as_uri()}/"
