# make run     set up and start the server: make run HOST=0.0.0.0 PORT=9000 ARGS="--data-dir games"
# make test    set up and run every test, or some: make test ARGS=tests/games/maze
# make quick   run the tests of the rules and the rooms
# make check   lint, and check types, import layers, and that the core names no game
# make storm   break nodes and Redis under load, then audit the logs: make storm ARGS="--rounds 20"
# make bench   measure against the peers, or some rows: make bench ARGS="games renju --quick"
# make lock    pin the Python dependencies again (needs uv): make lock ARGS=--upgrade
# make clean   remove what was set up here; saved rooms stay

.PHONY: run test quick check storm bench lock clean prerequisites
.NOTPARALLEL:

# The tests start hundreds of servers, and each would otherwise compile its modules again.
unexport PYTHONDONTWRITEBYTECODE

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock
NODE_MODULES := client/node_modules/.installed
BUNDLE := server/gridhall/static/.built
PEERS := bench/peers
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
# Installing compiles these, and the result hides the source.
COMPILED := $(foreach types,$(shell find server -name '*.pxd'),$(wildcard $(types:.pxd=.p*)))
# Folders are listed too, so that deleting a file counts as a change.
CLIENT := $(shell find client -name node_modules -prune -o -print)

# Some shells export the machine's name as HOST, which must not open the server to the network.
ifeq ($(origin HOST),command line)
ADDRESS += --host $(HOST)
endif
ifdef PORT
ADDRESS += --port $(PORT)
endif

run: .venv/.run $(BUNDLE)
	@exec $(BIN)/gridhall serve $(ADDRESS) $(ARGS)

# Playwright's own Node needs a library that a minimal system lacks; the machine's then stands in.
test: export PATH := $(CURDIR)/$(BIN):$(PATH)
test: | .venv/.dev $(BUNDLE)
	@scripts/install-browser.sh
	@playwright --version >/dev/null 2>&1 || export PLAYWRIGHT_NODEJS_PATH="$$(command -v node)"; \
		pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

quick: | .venv/.dev $(BUNDLE)
	@$(BIN)/pytest -q --numprocesses 4 --dist worksteal tests/games/*/rules tests/games/*/room tests/duel tests/rooms

check: .venv/.dev $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/check_layout.py
	cd client && npm run --silent check

storm: .venv/.dev
	$(BIN)/python -m tests.faults $(ARGS)

bench: .venv/.run $(PEERS)/.venv/.installed $(PEERS)/node_modules/.installed
	@$(BIN)/python -m bench $(ARGS)

lock:
	$(PIN) pyproject.toml --extra dev --output-file requirements.lock $(ARGS)
	$(PIN) $(PEERS)/requirements.in --output-file $(PEERS)/requirements.lock $(ARGS)

clean:
	find server -name '*.so' -delete
	rm -rf .venv client/node_modules server/gridhall/static dist $(PEERS)/.venv $(PEERS)/node_modules

prerequisites:
	@scripts/prerequisites.sh

.venv/.run: pyproject.toml requirements.lock $(COMPILED) | prerequisites
	@echo "Installing the server's packages into .venv"
	@$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml requirements.lock $(COMPILED) | prerequisites
	@echo "Installing the server's packages and the development tools into .venv"
	@$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.run

$(NODE_MODULES): client/package.json client/package-lock.json | prerequisites
	@echo "Installing the page's packages into client/node_modules"
	@cd client && npm ci --include=dev --ignore-scripts --prefer-offline \
		--no-audit --no-fund --no-update-notifier --loglevel=error
	@touch $@

$(BUNDLE): $(NODE_MODULES) $(CLIENT)
	@echo "Building the page"
	@cd client && npm run --silent build
	@touch $@

$(PEERS)/.venv/.installed: $(PEERS)/requirements.lock | .venv/.run
	@echo "Installing the Python peers into $(@D)" >&2
	@$(BIN)/python -m venv $(@D)
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

$(PEERS)/node_modules/.installed: $(PEERS)/package-lock.json | .venv/.run
	@echo "Installing the JavaScript peers into $(@D)" >&2
	@node="$$($(BIN)/python -m bench.nodejs)" && cd $(PEERS) && \
		PATH="$$node:$$PATH" npm ci --ignore-scripts --no-update-notifier --loglevel=error >&2
	@touch $@
