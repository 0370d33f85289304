"""Get a framework ready to run. What is installed for it stays in .scoreboard/."""

import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

HOME = Path(".scoreboard")


@dataclass(frozen=True)
class Ready:
    target: str
    python: str
    #: What the compiler needs for a finding's script in C or C++.
    flags: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Packages:
    """A bundled target, in a virtual environment of its own."""

    environment: str
    #: The arguments of each `pip install`, in order.
    installs: list[str]
    #: The version of Python, if the framework needs an old one.
    python: str = ""

    def ready(self, name: str, scratch: Path) -> Ready:
        folder = HOME.resolve() / self.environment
        python, stamp, wanted = folder / "bin" / "python", folder / "installed", "\n".join(self.installs)
        if not stamp.exists() or stamp.read_text() != wanted:
            # PYENV_VERSION makes pyenv's python3.8 work where that version is installed but not selected.
            variables = {**os.environ, "PYENV_VERSION": self.python} if self.python else None
            base = f"python{self.python}" if self.python else sys.executable
            subprocess.run([base, "-m", "venv", "--clear", folder], check=True, env=variables)
            for arguments in self.installs:
                subprocess.run([python, "-m", "pip", "install", "-q", *arguments.split()], check=True)
            stamp.write_text(wanted)
        return Ready(name, str(python))


@dataclass(frozen=True)
class Library:
    """The shared library that CMake builds from the folder of examples/ with the framework's name."""

    #: The linker's flags for a finding's script.
    link: list[str] = field(default_factory=list)
    #: Packages from conda-forge. Without them, the system's libraries are used.
    conda: list[str] = field(default_factory=list)
    #: CMake's options.
    options: list[str] = field(default_factory=list)

    def ready(self, name: str, scratch: Path) -> Ready:
        options, flags = self.options, self.link
        if self.conda:
            prefix = self._installed(HOME.resolve() / name)
            options = [*options, f"-DCMAKE_PREFIX_PATH={prefix}"]
            flags = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", *flags]
        # The build may ask this environment's `opspec` or `python3` where a file is.
        variables = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
        for arguments in (["-S", f"examples/{name}", "-B", scratch, *options], ["--build", scratch]):
            subprocess.run(["cmake", *arguments], check=True, stdout=subprocess.DEVNULL, env=variables)
        (library,) = scratch.glob("*.so")
        return Ready(str(library), sys.executable, flags)

    def _installed(self, prefix: Path) -> Path:
        stamp, wanted = prefix / "installed", "\n".join(self.conda)
        if not stamp.exists() or stamp.read_text() != wanted:
            create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge", "-p", prefix]
            subprocess.run([*create, *self.conda], check=True)
            stamp.write_text(wanted)
        return prefix
