import argparse
import json
import os
import shlex
from importlib import metadata
from pathlib import Path
from string import Template

from opspec import CATALOGUE_VERSION, UsageError, __version__
from opspec.adapters.native import abi
from opspec.operators import OPERATORS, Operator

PACKAGE = Path(__file__).parents[1]
STARTERS = Path(__file__).with_name("starters")
TEMPLATES = {
    "README.md": "README.md.in",
    "pyproject.toml": "pyproject.toml.in",
    "requirements.txt": "requirements.txt.in",
    ".github/workflows/opspec.yml": "workflow.yml.in",
}


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=("python", "c", "header"), help="a project, or opspec.h alone")
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write; no file is overwritten")


def run(args: argparse.Namespace) -> int:
    files = {"python": _python_project, "c": _c_project, "header": _header}[args.kind]()
    if "CMakeLists.txt" in files and os.path.lexists(args.folder / "CMakeLists.txt"):
        del files["CMakeLists.txt"]  # The Makefile serves, so a CMake project is no reason to refuse.
    paths = {args.folder / name: text for name, text in files.items()}
    taken = [path for path in paths if os.path.lexists(path)]
    taken += dict.fromkeys(p for path in paths for p in path.parents if os.path.lexists(p) and not p.is_dir())
    if taken:
        raise UsageError(f"nothing was written, as these exist already: {', '.join(map(str, taken))}")
    for path, text in paths.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
        print(f"Wrote {path}")
    if args.kind != "header":
        if "://" not in _requirement() or "file://" in _requirement():
            print("\nFor CI, put a git URL or a wheel of opspec in requirements.txt.")
        build = "make && " if args.kind == "c" else ""
        print(f"\nNext: cd {shlex.quote(str(args.folder))} && {build}opspec check --tag basics")
    return 0


def _header() -> dict[str, str]:
    return {"opspec.h": (PACKAGE / "include/opspec.h").read_text()}


def _c_project() -> dict[str, str]:
    source = (STARTERS / "c/kernels.c").read_text()
    for name in map(abi.symbol, OPERATORS.values()):
        if f"int {name}(" not in source:
            source += (
                f"\nint {name}(const {name}_args *a) {{\n    (void)a;\n    return OPSPEC_UNSUPPORTED;\n}}\n"
            )
    builds = {name: (STARTERS / "c" / name).read_text() for name in ("Makefile", "CMakeLists.txt")}
    files = {"kernels.c": source, **builds, **_header()}
    return files | _common(source="kernels.c", target="kernels.so", build="make && ")


def _python_project() -> dict[str, str]:
    source = (STARTERS / "python/kernels.py").read_text()
    source += "".join(_python_stub(op) for op in OPERATORS.values() if f"def {op.name}(" not in source)
    return {"kernels.py": source} | _common(source="kernels.py", target="kernels.py", build="")


def _python_stub(op: Operator) -> str:
    names = [parameter.name for parameter in op.parameters if not parameter.opt_in_since]
    notes = "".join(
        f"    # {o.name}: {o.doc.replace('`', '')}{'; may be None' if o.optional else ''}\n"
        for o in op.operands
        if o.name in names
    )
    return f"\n\ndef {op.name}({', '.join(names)}):\n{notes}    raise NotImplementedError\n"


def _common(**words: str) -> dict[str, str]:
    words |= {"catalogue": str(CATALOGUE_VERSION), "requirement": _requirement()}
    return {
        name: Template((STARTERS / file).read_text()).substitute(words) for name, file in TEMPLATES.items()
    }


def _requirement() -> str:
    """What installs this very copy again, from the record that installers keep of where it came from."""
    origin = json.loads(metadata.distribution("opspec").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return f"{origin['vcs_info']['vcs']}+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return str(origin.get("url", f"./opspec-{__version__}-py3-none-any.whl"))
