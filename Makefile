PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
COMPILED := $(VENV)/compiled
CODE := $(wildcard src codegen generated tests benchmarks examples docs tools *.py)

.DEFAULT_GOAL := help
.PHONY: help generate check-generated facts vendor wheel compiled test test-compiled test-interop test-live lint format bench

help: ## List the targets
	@awk -F':.*## ' '/^[a-z-]+:.*## /{printf "  make %-16s %s\n", $$1, $$2}' Makefile

generate: $(VENV)/.codegen ## Rebuild generated/ and docs/reference.md from the schema
	$(BIN)/python -m contentblocks_codegen

check-generated: $(VENV)/.codegen ## Fail if the generated files are out of date
	$(BIN)/python -m contentblocks_codegen --check

facts: $(VENV)/.dev ## Rebuild the table of models from the newest LiteLLM and genai-prices
	$(BIN)/python -m pip install --quiet --upgrade --no-deps --target $(VENV)/facts litellm
	$(BIN)/python -m pip install --quiet --upgrade genai-prices
	PYTHONPATH=$(VENV)/facts $(BIN)/python tools/facts.py

vendor: generate ## Copy the library into DEST=DIR, with optional EXTEND="FILE..."
	$(if $(DEST),,$(error Name the folder to write: make vendor DEST=DIR))
	$(BIN)/contentblocks vendor "$(DEST)" $(addprefix --extend ,$(EXTEND))

wheel: | $(BIN)/python ## Build the compiled wheel into dist/ (needs a C compiler)
	rm -f dist/contentblocks-*.whl
	HATCH_BUILD_HOOKS_ENABLE=1 $(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

# That wheel, unpacked where PYTHONPATH can put it ahead of the editable install.
compiled: $(COMPILED)/.built
$(COMPILED)/.built: pyproject.toml hatch_build.py $(shell find src codegen generated -type f ! -name '*.pyc')
	$(MAKE) wheel
	rm -rf $(COMPILED)
	$(BIN)/python -m pip install --quiet --no-deps --target $(COMPILED) dist/contentblocks-*.whl
	@touch $@

test: $(VENV)/.dev ## Run the tests
	$(BIN)/pytest

test-compiled: $(VENV)/.dev compiled ## Run them on the compiled build
	PYTHONPATH=$(abspath $(COMPILED)) $(BIN)/pytest

test-interop: $(VENV)/.dev $(VENV)/.interop ## Test against other tools and clean installs (needs Node.js and PostgreSQL)
	$(BIN)/pytest tests/interop

test-live: $(VENV)/.dev ## Carry a conversation through a real Ollama server
	$(BIN)/pytest -rs tests/live

lint: $(VENV)/.dev ## Run ruff, black and mypy --strict
	$(BIN)/ruff check $(CODE)
	$(BIN)/black --check --quiet --diff $(CODE)
	$(BIN)/mypy

format: $(VENV)/.dev ## Sort imports and format the hand-written code
	$(BIN)/ruff check --quiet --fix-only $(filter-out generated,$(CODE))
	$(BIN)/black --quiet $(filter-out generated,$(CODE))

bench: $(VENV)/.dev $(VENV)/.bench compiled ## Measure against the peers; ONLY="model convert" picks suites
	$(BIN)/python -m benchmarks --compiled $(abspath $(COMPILED)) $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# One stamp per extra, so that each target installs only what it needs.
$(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
