#!/bin/sh
# Prints the performance table. `make bench` runs it once the release builds are in place.
set -eu

say() { echo "==> $*" >&2; }

if ! npm ls --prefix benches/peers >/dev/null 2>&1; then
    say "Installing chessground, chessops and js-chess-engine, to compare with"
    npm ci --prefix benches/peers --silent
fi
python="$ARBITER_TOOLS/python/bin/python"
if ! "$python" -c "import chess" 2>/dev/null; then
    say "Installing python-chess, to compare with"
    python3 -m venv "$ARBITER_TOOLS/python"
    "$python" -m pip install --quiet chess
fi

say "Building the benchmarks"
cargo bench --quiet --bench native --bench engine --no-run
cargo build --quiet --example rules_wasm --target wasm32-unknown-unknown --profile page
out=target/tmp/rules
wasm-bindgen --target web --no-typescript --out-dir "$out" \
    target/wasm32-unknown-unknown/page/examples/rules_wasm.wasm
echo '{ "type": "module" }' >"$out/package.json"
# With the very options that the page is built with.
sh .tools/shrink.sh "$out/rules_wasm_bg.wasm"

echo "| measure | Arbiter | peer | ratio |"
echo "|---|---|---|---|"
node benches/peers/page.js
node benches/peers/screens.js
node benches/peers/perft.js "$out"
cargo bench --quiet --bench native
cargo bench --quiet --bench engine
node benches/peers/engine.js target/release/arbiter target/tmp/review.pgn "${TACTICS:-target/tmp/tactics.tsv}"
node benches/peers/puzzles.js target/release/arbiter
"$python" benches/peers/check.py target/release/arbiter target/tmp/games.pgn
