PYTHON ?= python3
BIN = .venv/bin
HOST = 127.0.0.1
PORT ?= 8000

.PHONY: play site web web-packages test test-windows fuzz bench

play: .venv/installed
	@$(BIN)/automa

site: .venv/installed web-packages
	cd web && npm run --silent build

web: site
	@cd web && npx vite preview --logLevel info --host $(HOST) --port $(PORT) --strictPort

# The lock file's content decides, since a checkout gives it a new date. A link to another checkout's packages is left alone.
web-packages:
	@command -v npm >/dev/null || { echo "Building the app needs Node 20.19 or later: https://nodejs.org"; exit 1; }
	@cd web && { test -L node_modules || cmp -s package-lock.json node_modules/.installed || \
		{ npm ci && cp package-lock.json node_modules/.installed; }; }

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

# It needs wine and micromamba.
test-windows: .venv/installed-dev
	$(BIN)/python tests/under_wine.py

fuzz: .venv/installed-dev
	AUTOMA_FUZZ=long $(BIN)/pytest -q -n auto tests/fuzz

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "automa needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
