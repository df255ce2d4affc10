# `make run` and `make test` need only Python 3.11+ and make. The rest goes into .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
CATALOGUES := $(wildcard cardhall/locale/*/LC_MESSAGES/*.po)
# Checks load the settings, and must not touch the data of a real hall.
SCRATCH := CARDHALL_DATA=.venv/scratch
# Small chunks, so that both workers begin on the browser tests and end on quick ones.
PYTEST := $(BIN)/python -m pytest --numprocesses 2 --dist load --maxschedchunk 2

.PHONY: run test journeys shared lint format messages benchmark lock

run: .venv/.run
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/.dev
	$(PYTEST) -m "not journey" $(ARGS)

journeys: .venv/.dev node_modules/.installed
	$(PYTEST) -m journey $(ARGS)

# The tests of tables, events and score pads again, on a throwaway PostgreSQL and Redis.
shared: .venv/.dev
	$(BIN)/python -m tools.shared $(PYTEST) -m "not journey" tests/lobby/table tests/lobby/live tests/lobby/events tests/lobby/pads tests/lobby/practice/test_ratings.py $(ARGS)

lint: .venv/.dev node_modules/.installed
	node_modules/.bin/eslint static tests
	node_modules/.bin/stylelint "static/css/**/*.css"
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(SCRATCH) $(BIN)/mypy
	$(SCRATCH) $(BIN)/python manage.py makemigrations --check --dry-run
	$(SCRATCH) $(BIN)/python -m tools.messages --check

format: .venv/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

messages: .venv/.dev
	$(SCRATCH) $(BIN)/python -m tools.messages

benchmark: .venv/.dev
	$(BIN)/python -m tools.benchmark $(ARGS)

lock: .venv/.dev
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

# Only for checks: the linters and axe-core. Nothing that is served is built.
node_modules/.installed: package.json package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardhall needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# Installing also compiles the translations.
.venv/.run: pyproject.toml constraints.txt $(CATALOGUES) | $(BIN)/python
	@echo "Installing into .venv ..."
	@$(PIP) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt $(CATALOGUES) | $(BIN)/python
	@echo "Installing into .venv, with the development tools ..."
	@$(PIP) --editable '.[dev]'
	@touch $@ .venv/.run
