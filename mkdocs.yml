# Build from the repository root: python -m tools.site && python -m mkdocs build --strict
site_name: opspec
site_description: Specs and test vectors that tell you whether a tensor kernel is right
use_directory_urls: false

theme:
  name: material
  font: false
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - navigation.tabs

plugins:
  - search

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: true}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.highlight
  - pymdownx.superfences
  - tools.site.clauses
  - tools.site.mathml

validation:
  anchors: warn
  absolute_links: warn
  unrecognized_links: warn

nav:
  - Specs:
      - Operators:
          - conv: operators/conv.md
      - Shared rules:
          - rules/window.md
