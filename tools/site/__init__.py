"""The site's generated parts, and the two Markdown extensions that mkdocs.yml names."""

from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
