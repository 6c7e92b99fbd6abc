// Usage: puzzles.js ARBITER. How the time of `arbiter puzzles` grows with a game, on one core.
import { execFileSync } from "node:child_process";
import { Chess } from "chessops";
import { makeFen } from "chessops/fen";
import { makeSanAndPlay } from "chessops/san";

const [SHORT, LONG] = [60, 600];

// The position before each ply, and its move. The game may end early.
function randomGame(seed) {
  const [position, plies] = [Chess.default(), []];
  let state = seed;
  while (plies.length < LONG && !position.isEnd() && position.halfmoves < 100) {
    const moves = [...position.allDests()].flatMap(([from, all]) =>
      [...all].map((to) => ({ from, to })),
    );
    state = (state * 48271) % 2147483647;
    const move = moves[state % moves.length];
    if (position.board.pawn.has(move.from) && (move.to < 8 || move.to >= 56))
      move.promotion = "queen";
    plies.push({ fen: makeFen(position.toSetup()), san: makeSanAndPlay(position, move) });
  }
  return plies;
}

function seconds(plies) {
  const input = `[FEN "${plies[0].fen}"]\n\n${plies.map(({ san }) => san).join(" ")} *\n`;
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const started = performance.now();
  execFileSync(process.argv[2], ["puzzles"], { input, env, stdio: "pipe" });
  return (performance.now() - started) / 1000;
}

let game = [];
for (let seed = 1; game.length < LONG; seed++) game = randomGame(seed);
// What a ply costs depends on its position, so the short games are the parts of the long one.
const parts = Array.from({ length: LONG / SHORT }, (_, n) =>
  game.slice(n * SHORT, (n + 1) * SHORT),
);
const [long, short] = [seconds(game), parts.map(seconds).reduce((a, b) => a + b) / parts.length];
console.log(
  `| \`arbiter puzzles\`, ${LONG} plies | ${long.toFixed(1)} s | ${SHORT} plies ${short.toFixed(1)} s | ${(long / short).toFixed(1)}× |`,
);
