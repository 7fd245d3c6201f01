"""Solves a TSV of puzzles with Gecode, through MiniZinc: `gecode.py FILE SECONDS`.

Prints its version, then for each puzzle the verdict, the solver's own seconds, its nodes and the square.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

# Of five usual ways to search, this one was the fastest on mixed puzzles.
MODEL = """
include "alldifferent.mzn";
int: n = {order};
int: total = n * (n * n + 1) div 2;
array[1..n * n] of int: clues = [{clues}];
array[1..n * n] of var 1..n * n: cells;
constraint alldifferent(cells);
constraint forall(at in 1..n * n where clues[at] != 0)(cells[at] = clues[at]);
constraint forall(row in 0..n - 1)(sum(at in 1..n)(cells[row * n + at]) = total);
constraint forall(column in 1..n)(sum(at in 0..n - 1)(cells[at * n + column]) = total);
constraint sum(at in 0..n - 1)(cells[at * (n + 1) + 1]) = total;
constraint sum(at in 1..n)(cells[at * (n - 1) + 1]) = total;
solve :: int_search(cells, dom_w_deg, indomain_random) :: restart_luby(200) satisfy;
"""


def minizinc(*arguments: str, model: str = "") -> str:
    return subprocess.run(["minizinc", *arguments], input=model, text=True, capture_output=True, check=True).stdout


def solve(order: int, clues: list[str], limit: float) -> list[object]:
    model = MODEL.format(order=order, clues=", ".join("0" if clue == "_" else clue for clue in clues))
    flags = ["--solver", "gecode", "--json-stream", "--output-mode", "json", "--statistics", "--input-from-stdin"]
    verdict, cells = "?", []
    statistics: dict[str, Any] = {}
    for line in minizinc(*flags, "--solver-time-limit", str(round(1000 * limit)), model=model).splitlines():
        message = json.loads(line) if line.startswith("{") else {}
        statistics |= message.get("statistics", {})
        if message.get("type") == "solution":
            verdict, cells = "yes", message["output"]["json"]["cells"]
        elif message.get("status") == "UNSATISFIABLE":
            verdict = "no"
    return [verdict, statistics.get("solveTime", 0.0), statistics.get("nodes", 0), *cells]


def main() -> None:
    solvers = json.loads(minizinc("--solvers-json"))
    print("Gecode", next(solver["version"] for solver in solvers if solver["id"] == "org.gecode.gecode"))
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        _, _, order, cells = line.split("\t")
        print(*solve(int(order), cells.split(), float(sys.argv[2])))


if __name__ == "__main__":
    main()
