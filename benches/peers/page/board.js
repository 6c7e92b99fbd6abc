// The page to compare with: a board that allows legal moves, and nothing more.
import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.brown.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";
import { Chessground } from "@lichess-org/chessground";
import { Chess, parseSquare } from "chessops";
import { chessgroundDests } from "chessops/compat";
import { makeBoardFen } from "chessops/fen";

const position = Chess.default();
const ground = Chessground(document.querySelector("main"), { movable: { free: false } });

function show() {
  const { board, turn } = position;
  const movable = { color: turn, dests: chessgroundDests(position) };
  ground.set({ fen: makeBoardFen(board), turnColor: turn, movable });
}

function after(from, to) {
  position.play({ from: parseSquare(from), to: parseSquare(to) });
  show();
}

ground.set({ movable: { events: { after } } });
show();
