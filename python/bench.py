"""Times the installed package: a loop over small puzzles beside the command, and how soon Ctrl-C is answered."""

import signal
import subprocess
import sys
import threading
import time
from typing import Any

import gridmend

PUZZLES = 10_000
INTERRUPTS = 20


def loop(grids: list[Any]) -> float:
    start = time.perf_counter()
    answers = [gridmend.complete(grid).grid for grid in grids]
    seconds = time.perf_counter() - start
    assert all(answers)
    return seconds


def command(grids: list[Any]) -> float:
    text = "\n\n".join("\n".join(" ".join(str(cell or "_") for cell in row) for row in grid) for grid in grids)
    start = time.perf_counter()
    words = [sys.executable, "-m", "gridmend", "complete", "--threads", "1"]
    subprocess.run(words, input=text, text=True, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def interrupt(after: float) -> float:
    threading.Timer(after, signal.raise_signal, [signal.SIGINT]).start()
    start = time.perf_counter()
    try:
        gridmend.count(order=6)
    except KeyboardInterrupt:
        return time.perf_counter() - start - after
    raise AssertionError("that count takes years")


if __name__ == "__main__":
    puzzles = [made.puzzle for made in gridmend.generate(order=4, count=PUZZLES, difficulty=["easy", "medium"], seed=1)]
    for _ in range(3):
        print(f"{PUZZLES} puzzles of order 4: {loop(puzzles):.2f} s in a loop, {command(puzzles):.2f} s by the command")
    slowest = max(interrupt(0.1 + trial / 1000) for trial in range(INTERRUPTS))
    print(f"slowest of {INTERRUPTS} interrupts: {slowest * 1000:.0f} ms")
