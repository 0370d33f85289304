PYTHON ?= python3
IMPL ?= reference
VENV := .venv
RUN := $(VENV)/bin/python -m
# IMPL is quoted wherever it is used, since a path may hold spaces.
EXTRA := $(if $(word 2,$(IMPL)),,$(filter $(IMPL),onnxruntime torch jax onnx-reference paddle opencv openvino mlx tinygrad litert))
export IMPL
export NO_MKDOCS_2_WARNING := 1

.PHONY: check test proof lint docs serve cases bench scoreboard gpu

check: $(VENV)/has-core $(EXTRA:%=$(VENV)/has-%)
	@$(RUN) opspec check "$$IMPL" $(ARGS)

test: $(VENV)/has-test
	$(RUN) pytest -q -n auto --dist worksteal $(ARGS)

# `make test` puts a sample of the layers to the correct implementations. This puts them all.
proof: $(VENV)/has-test
	OPSPEC_WHOLE_PROOF=1 $(RUN) pytest -q -n auto --dist worksteal tests/operators tests/examples $(ARGS)

lint: $(VENV)/has-lint
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy

docs: $(VENV)/has-docs
	$(RUN) tools.site
	$(RUN) mkdocs build --strict

serve: $(VENV)/has-docs
	$(RUN) tools.site
	$(RUN) mkdocs serve

cases: $(VENV)/has-core
	$(RUN) tools.cases $(ARGS)

bench: $(VENV)/has-onnxruntime
	$(RUN) tools.bench $(ARGS)

scoreboard: $(VENV)/has-core
	$(RUN) tools.scoreboard $(ONLY) $(ARGS)

# With USE=python3, nothing is installed: that interpreter has the frameworks and opspec's dependencies.
gpu:
	@nvidia-smi -L 2>/dev/null | grep -q '^GPU' || { echo "No GPU: nvidia-smi is missing or lists none." >&2; exit 1; }
ifdef USE
	PYTHONPATH="src:$$PYTHONPATH" $(USE) -m tools.scoreboard --gpu --python $(USE) $(ARGS)
else
	$(MAKE) $(VENV)/has-core
	$(RUN) pip install --quiet --disable-pip-version-check nvidia-cudnn-cu13
	$(RUN) tools.scoreboard --gpu $(ARGS)
endif

$(VENV)/bin/python:
	$(PYTHON) -m venv $(VENV)

# One stamp per extra; `core` is none.
$(VENV)/has-%: pyproject.toml | $(VENV)/bin/python
	$(RUN) pip install --quiet --disable-pip-version-check -e '.$(if $(filter core,$*),,[$*])'
	@touch $@
