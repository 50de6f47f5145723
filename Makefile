# Each target does its own set-up. `make PYTHON=python3.13 test` picks the interpreter for a new .venv.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
REQUIRED := $(READY) pango

.PHONY: handouts test sweep lint bench variety samples lock pango chromium clean

handouts: $(REQUIRED)
	$(BIN)/dicepress build

test: $(REQUIRED) chromium
	$(BIN)/pytest -q -n auto

sweep: $(REQUIRED) chromium
	DICEPRESS_SWEEP=1 $(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check generator tests tools
	$(BIN)/ruff format --check generator tests tools
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(REQUIRED) chromium
	$(BIN)/python -m compileall -q generator
	$(BIN)/python tools/bench.py

variety: $(READY)
	$(BIN)/python tools/variety.py

samples: $(REQUIRED)
	$(BIN)/python tools/samples.py

lock: $(READY)
	$(BIN)/pip install -q uv
	$(BIN)/uv pip compile -q pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate -o requirements.lock

$(READY): requirements.lock pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv || { tools/need venv && $(PYTHON) -m venv .venv; }
	$(BIN)/pip install -q --disable-pip-version-check -r requirements.lock
	$(BIN)/pip install -q --disable-pip-version-check --no-deps --no-build-isolation -e .
	$(BIN)/python -m compileall -q generator
	touch $@

pango: $(READY)
	@$(BIN)/python -c "import weasyprint" >/dev/null 2>&1 || tools/need pango

chromium:
	@tools/need chromium

clean:
	rm -rf .venv dist
