"""What a run can be told. One table serves the command line, the pytest plugin and pyproject.toml."""

import contextlib
import os
import shlex
import sys
import tomllib
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from opspec import CATALOGUE_VERSION, UsageError

BUNDLED_TARGETS = (
    *("reference", "onnxruntime", "torch", "jax", "onnx-reference", "paddle"),
    *("opencv", "openvino", "mlx", "tinygrad", "caffe2", "litert"),
)
_ROUTES = ("target", "exec", "answers")
_PATHS = ("answers", "cases", "known", "write_known", "report")


def _option(default: Any, metavar: str, help: str, short: str = "") -> Any:
    metadata = {"default": default, "metavar": metavar, "help": help, "short": short}
    return field(default_factory=lambda: [] if default == [] else default, metadata=metadata)


@dataclass
class Target:
    """The implementation, and how to reach it."""

    target: str | None = None
    exec: str | None = _option(None, "COMMAND", "check a program that speaks the protocol")
    answers: str | None = _option(None, "FILE", "judge the replies to `opspec export`")
    python: str | None = _option(None, "PATH", "run the target in this interpreter")
    in_process: bool = _option(False, "", "call the target in this process, for a debugger")
    timeout: float = _option(60.0, "SECONDS", "limit for one call (default 60)")
    load_timeout: float | None = _option(
        None, "SECONDS", "limit for loading (default: --timeout, at least 30)"
    )
    show_output: bool = _option(False, "", "show what the implementation prints", "-s")

    @property
    def implementation(self) -> str:
        return self.target or self.exec or self.answers or "module"


@dataclass
class Selection:
    """Which checks to run."""

    op: list[str] = _option([], "NAME", "only this operator (repeatable)")
    tag: list[str] = _option([], "TAG", "only cases with this tag (repeatable)")
    exclude_tag: list[str] = _option([], "TAG", "leave out cases with this tag (repeatable)")
    dtype: list[str] = _option([], "NAME", "only checks in this dtype (repeatable)")
    keyword: str = _option("", "TEXT", "only checks whose id contains TEXT (the last one counts)", "-k")
    exclude: list[str] = _option([], "TEXT", "leave out checks whose id contains TEXT (repeatable)")
    cases: str | None = _option(None, "DIR", "use these case files in place of the catalogue")
    catalogue: int | None = _option(None, "N", "leave out cases added after catalogue version N")

    @property
    def version(self) -> int:
        return CATALOGUE_VERSION if self.catalogue is None else self.catalogue


@dataclass
class Settings(Selection, Target):
    """All of a run. The fronts and the report hold it; the steps between are handed their own part."""

    allow: list[str] = _option([], "NAME[:OP]", "grant an allowance (repeatable)")
    repeat: int = _option(1, "N", "call each check N times, to find races")
    exitfirst: bool = _option(False, "", "stop at the first failure", "-x")
    known: str | None = _option(None, "FILE", "a list of known failures")
    write_known: str | None = _option(None, "FILE", "write this run's failures to such a list")
    fail_unsupported: bool = _option(False, "", "fail the run if a check is unsupported")
    report: str | None = _option(None, "FILE.json", "write every result to this file")
    failures: int | None = _option(None, "N", "show N failures in full (default: one for each cause)")


SELECTION = tuple(option.name for option in fields(Selection))


def add_options(add: Any, names: tuple[str, ...] | None = None, prefix: str = "") -> None:
    """Declare the options with argparse's `add_argument` or pytest's `addoption`."""
    for option in fields(Settings):
        if not option.metadata or (names and option.name not in names):
            continue
        default, metavar, help, short = option.metadata.values()
        how: dict[str, Any] = {"metavar": metavar, "type": {"N": int, "SECONDS": float}.get(metavar, str)}
        if default is False:
            how = {"action": "store_true"}
        elif default == [] or option.name == "keyword":
            how = {"metavar": metavar, "action": "append"}
        flag = f"--{prefix}{option.name}".replace("_", "-")
        add(*([short] if short and not prefix else []), flag, default=None, help=help, **how)


def resolve(options: dict[str, Any], prefix: str = "") -> Settings:
    """Parsed options, on top of `[tool.opspec]` in the nearest pyproject.toml."""
    given = {
        f.name: options[prefix + f.name] for f in fields(Settings) if options.get(prefix + f.name) is not None
    }
    if keywords := given.get("keyword"):
        given["keyword"] = keywords[-1]
        if len(keywords) > 1:
            print(f"opspec: only the last -k counts, which is {keywords[-1]!r}", file=sys.stderr)
    stored = _from_pyproject()
    if given.keys() & _ROUTES:
        dropped = _ROUTES if "target" in given else (*_ROUTES, "python", "in_process")
        stored = {name: value for name, value in stored.items() if name not in dropped}
    return Settings(**{**stored, **given, "allow": stored.get("allow", []) + given.get("allow", [])})


def require_runnable(settings: Settings) -> None:
    if sum(getattr(settings, route) is not None for route in _ROUTES) != 1:
        raise UsageError("name one implementation: a TARGET, --exec COMMAND or --answers FILE")
    if bool(settings.python) + settings.in_process + (settings.target is None) > 1:
        raise UsageError("--python and --in-process each need a TARGET, and do not go together")
    limits = [
        settings.timeout,
        settings.repeat,
        1 if settings.load_timeout is None else settings.load_timeout,
    ]
    if not all(limit > 0 for limit in limits) or (settings.failures or 0) < 0:
        raise UsageError("--timeout, --load-timeout and --repeat must be above 0, and --failures at least 0")


def stored_report() -> str | None:
    """The report that pyproject.toml names, whatever else is wrong with its settings."""
    with contextlib.suppress(UsageError, TypeError, KeyError):
        path, table = _stored_table()
        return str(path.parent / table["report"])
    return None


def _stored_table() -> tuple[Path, Any]:
    files = [folder / "pyproject.toml" for folder in (Path.cwd(), *Path.cwd().parents)]
    for path in filter(Path.is_file, files):
        try:
            return path, tomllib.loads(path.read_text("utf-8-sig")).get("tool", {}).get("opspec", {})
        except ValueError as error:
            raise UsageError(f"{path}: {error}") from None
    return files[0], {}


def _from_pyproject() -> dict[str, Any]:
    import msgspec  # Here, so that `--help` and a pytest run without opspec do not pay for it.

    path, table = _stored_table()
    try:
        stored = {key.replace("-", "_"): value for key, value in msgspec.convert(table, dict).items()}
        if unknown := sorted(stored.keys() - {option.name for option in fields(Settings)}):
            raise UsageError(f"{path}: unknown key `{unknown[0].replace('_', '-')}` in [tool.opspec]")
        msgspec.convert(stored, Settings)
    except msgspec.ValidationError as error:
        raise UsageError(f"{path}: {error}") from None
    return {name: _from_here(name, value, path.parent) for name, value in stored.items()}


def _from_here(name: str, value: Any, folder: Path) -> Any:
    """A stored path counts from its file, so that a run from a subfolder finds it."""
    if name in _PATHS or (name == "target" and "." in value and (folder / value).is_file()):
        return os.path.relpath(folder / value)
    if name == "python" and "/" in value:  # A bare name is looked up on PATH.
        return str(folder / value)
    if name == "exec" and folder != Path.cwd():  # Any of its words may be a path.
        return f"env -C {shlex.quote(os.path.relpath(folder))} {value}"
    return value
