// Usage: perft.js FOLDER. The rules as wasm, beside chessops, from the starting position.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Chess } from "chessops";
import { perft } from "chessops/debug";

const folder = path.resolve(process.argv[2]);
const module = readFileSync(path.join(folder, "rules_wasm_bg.wasm"));
const rules = await import(pathToFileURL(path.join(folder, "rules_wasm.js")));
rules.initSync({ module });

for (const [file, letter] of [..."RNBQKBNR"].entries()) {
  const [officer, pawn] = [letter, "P"].map((kind) => "KQRBNP".indexOf(kind));
  rules.put(file, officer, true, true);
  rules.put(8 + file, pawn, true, false);
  rules.put(48 + file, pawn, false, false);
  rules.put(56 + file, officer, false, true);
}
if (!rules.start() || rules.perft(4) !== perft(Chess.default(), 4))
  throw new Error("The counts differ.");

// The best of three, in millions of nodes a second.
function speed(count) {
  const once = () => {
    const started = performance.now();
    return count() / (performance.now() - started) / 1000;
  };
  return Math.max(once(), once(), once());
}

const [ours, theirs] = [speed(() => rules.perft(6)), speed(() => perft(Chess.default(), 5))];
console.log(
  `| the rules alone as wasm, not gzipped | ${(module.length / 1000).toFixed(1)} KB | | |`,
);
console.log(
  `| perft in wasm | ${ours.toFixed(0)} M nodes/s | chessops ${theirs.toFixed(1)} M | ${(ours / theirs).toFixed(0)}× |`,
);
