"""Usage: check.py ARBITER GAMES. Times `arbiter check` beside python-chess."""

import subprocess
import sys
import time
from pathlib import Path

import chess.pgn


def python_chess(games: Path) -> tuple[int, float]:
    """The number of plies in the file, and the seconds taken to replay them."""
    started = time.perf_counter()
    plies = 0
    with games.open(encoding="utf-8-sig", errors="replace") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            plies += sum(1 for _ in game.mainline_moves())
    return plies, time.perf_counter() - started


def arbiter(program: str, games: bytes, copies: int) -> tuple[float, str]:
    """The seconds for one copy of the games, and the peak memory where Linux can tell it."""
    started = time.perf_counter()
    command = [program, "check", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        assert child.stdin is not None
        for _ in range(copies):
            child.stdin.write(games + b"\n\n")
        status = Path(f"/proc/{child.pid}/status")
        words = status.read_text().split() if status.exists() else []
    peak = f"{int(words[words.index('VmHWM:') + 1]) / 1000:.1f} MB" if words else "unknown"
    return (time.perf_counter() - started) / copies, peak


def main(program: str, games: Path) -> None:
    plies, their_seconds = python_chess(games)
    _, small_peak = arbiter(program, games.read_bytes(), 10)
    our_seconds, large_peak = arbiter(program, games.read_bytes(), 100)
    ours, theirs = our_seconds / plies * 1e6, their_seconds / plies * 1e6
    print(
        f"| `arbiter check` | {ours:.2f} µs a ply | python-chess {theirs:.0f} µs "
        f"| {theirs / ours:.0f}× |"
    )
    print(f"| its memory, then at ten times the input | {small_peak}, {large_peak} | | |")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
