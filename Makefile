# Each target first installs what it needs and is missing: see .tools/install.sh.

export ARBITER_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/arbiter
export PATH := $(ARBITER_TOOLS)/bin:$(ARBITER_TOOLS)/rust/bin:$(CURDIR)/tests/browser/node_modules/.bin:$(PATH):$(or $(CARGO_HOME),$(HOME)/.cargo)/bin
# Through `env`, because some versions of make look a command up in the PATH that they started with.
SHELL := /usr/bin/env sh

FUZZ := --manifest-path tests/fuzz/.package/Cargo.toml
WASM := --target wasm32-unknown-unknown

.PHONY: serve build test lint bench browsers build-tools test-tools

serve: build-tools
	trunk serve --release

build: build-tools
	trunk build --release
	cargo build --release

test: lint
	sh tests/setup.sh
	sh tests/deploy.sh
	cargo test
	trunk build --release
	playwright test -c tests/browser

lint: test-tools
	cargo fmt --check
	cargo fmt --check $(FUZZ)
	cargo clippy --all-targets --features page -- -D warnings
	cargo clippy --lib --bins --tests --example rules_wasm --features page $(WASM) -- -D warnings
	cargo clippy --no-default-features $(FUZZ) -- -D warnings
	node .tools/unused.mjs
	biome ci --error-on-warnings
	tsc -p .tools/tsconfig.page.json
	tsc -p .tools/tsconfig.worker.json
	ruff check --quiet --no-cache benches
	mypy --strict --ignore-missing-imports --cache-dir target/mypy benches/peers/check.py
	shellcheck .ci/run .tools/*.sh benches/*.sh tests/*.sh
	actionlint

bench: build test-tools
	sh benches/run.sh

browsers:
	@sh .tools/install.sh browsers
	trunk build --release
	xvfb-run --auto-servernum node tests/browser/others/run.js

build-tools:
	@sh .tools/install.sh build

test-tools:
	@sh .tools/install.sh test
