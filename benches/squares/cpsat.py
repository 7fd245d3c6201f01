"""Solves a TSV of puzzles with CP-SAT on one worker: `cpsat.py FILE SECONDS`.

Prints its version, then for each puzzle the verdict, the solver's own seconds, its branches and the square.
"""

import sys
from importlib.metadata import version
from pathlib import Path

from ortools.sat.python import cp_model


def solve(order: int, clues: list[str], limit: float) -> list[object]:
    model = cp_model.CpModel()
    cells = [model.new_int_var(1, order * order, "") for _ in clues]
    model.add_all_different(cells)
    for cell, clue in zip(cells, clues, strict=True):
        if clue != "_":
            model.add(cell == int(clue))
    rows = [cells[at * order : (at + 1) * order] for at in range(order)]
    columns = [cells[at::order] for at in range(order)]
    diagonals = [cells[:: order + 1], [row[-1 - at] for at, row in enumerate(rows)]]
    for line in rows + columns + diagonals:
        model.add(sum(line) == order * (order * order + 1) // 2)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = limit
    status = solver.solve(model)
    effort = [solver.wall_time, solver.num_branches]
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return ["yes", *effort, *(solver.value(cell) for cell in cells)]
    return ["no" if status == cp_model.INFEASIBLE else "?", *effort]


def main() -> None:
    print("CP-SAT", version("ortools"))
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        _, _, order, cells = line.split("\t")
        print(*solve(int(order), cells.split(), float(sys.argv[2])))


if __name__ == "__main__":
    main()
