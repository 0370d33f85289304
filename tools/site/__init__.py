"""The site's generated parts, and the two Markdown extensions that mkdocs.yml names."""

import json
from pathlib import Path
from typing import Any

import yaml

DOCS = Path(__file__).parents[2] / "docs"


def configuration() -> dict[str, Any]:
    return yaml.safe_load((DOCS.parent / "mkdocs.yml").read_text("utf-8"))


def data_script(data: object) -> str:
    """Data for `opspec.load` in assets/common.js. A page opened from disk may load a script, but not JSON."""
    return f"document.currentScript.data = {json.dumps(data, separators=(',', ':'))};\n"
