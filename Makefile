PYTHON ?= python3
BIN = .venv/bin
HOST = 127.0.0.1
PORT ?= 8000

# Or else each process compiles the package and the tests anew.
unexport PYTHONDONTWRITEBYTECODE

# In CI, what would be skipped fails.
skip = printf '\n%s\n' "!!!!!!!! SKIPPED: $(1). They need $(2). !!!!!!!!" >&2; test -z "$(CI)"

.PHONY: play site web web-packages bridge-types passed pictures test test-python test-app test-windows fuzz bench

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

# Side by side, since each half has steps that use only one core.
test: .venv/installed-dev
	@$(MAKE) --no-print-directory -j2 test-python test-app

test-python: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto --dist worksteal

test-app: .venv/installed-dev
	@if command -v npm >/dev/null; then \
		$(MAKE) --no-print-directory site && cd web && npm run --silent check && npm test --silent && \
		if node scripts/has-chromium.js; then npm run --silent test:browser; \
		else $(call skip,the app's browser tests,Chromium or Chrome. Install one or set CHROME to its path); fi; \
	else $(call skip,all of the app's tests,Node 20.19 or later); fi

# It needs wine and micromamba.
test-windows: .venv/installed-dev
	$(BIN)/python tests/under_wine.py

pictures: site
	cd web && node scripts/pictures.js

bridge-types:
	PYTHONPATH=. $(BIN)/python web/scripts/bridge_types.py > web/src/engine/bridge.ts.new
	mv web/src/engine/bridge.ts.new web/src/engine/bridge.ts

# Shipped rules that are not in this list only start a little slower.
passed: .venv/installed
	AUTOMA_HOME=.venv/home $(BIN)/python web/python/parsed.py --passed

fuzz: .venv/installed-dev
	AUTOMA_FUZZ=long $(BIN)/pytest -q -n auto $$(grep -rlE --include="test_*.py" "AUTOMA_FUZZ|fuzzing import .*LONG" tests --exclude-dir=fuzz) tests/fuzz
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory site && cd web && AUTOMA_FUZZ=long npx playwright test monkey; fi

bench: .venv/installed-dev passed
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory site; fi
	$(BIN)/python -m benchmarks

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "automa needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
