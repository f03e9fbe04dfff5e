PYTHON ?= python3
BIN := .venv/bin
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
endif
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: games release test lint bench balance pictures clean

# Both games in Chinese and in English. For example: make ARGS="--players 3 --paper letter"
games: .venv/installed
	$(BIN)/pnpgen build $(ARGS)
	$(if $(findstring --lang,$(ARGS)),,$(BIN)/pnpgen build --lang en $(ARGS))

# What a designer would upload, in output/GAME/release/.
release: .venv/installed
	$(BIN)/pnpgen release eco-town $(ARGS)
	$(BIN)/pnpgen release vice-city $(ARGS)

test: .venv/installed-test
	$(BIN)/python -m pytest -q -n auto --maxprocesses 8 --dist worksteal

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

# Bots play both games. For example: make balance ARGS="vice-city --games 500"
balance: .venv/installed
	$(BIN)/python -m balance $(ARGS)

# The pictures in the README and the manual. For one page: make pictures ARGS=docs/layouts.md
pictures: .venv/installed
	$(BIN)/python scripts/draw_pictures.py $(ARGS)

clean:
	rm -rf output/*/ output/*.pdf .venv

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pnpgen needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(PIP) --editable .
	@touch $@

.venv/installed-%: pyproject.toml .venv/pyvenv.cfg
	$(PIP) --editable ".[$*]"
	@touch $@ .venv/installed
