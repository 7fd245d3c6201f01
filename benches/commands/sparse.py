"""Gives CP-SAT, on one worker, an empty square of numbers that lie far apart.

`sparse.py SECONDS ORDER KIND GOAL < NUMBERS` prints its verdict and its own seconds. KIND is `magic`, `pandiagonal`,
`bimagic` or `product`. GOAL is the common sum or product, or `least`.
"""

import math
import sys

from ortools.sat.python import cp_model

# Logarithms are scaled by this, which tells apart any two products of the sizes that are asked for.
LOGARITHM_SCALE = 10**9


def exponent(number: int, prime: int) -> int:
    return 0 if number % prime else 1 + exponent(number // prime, prime)


def lines_of(order: int, kind: str) -> list[list[int]]:
    rows = [[row * order + column for column in range(order)] for row in range(order)]
    starts = [(0, 1), (order - 1, -1)]
    if kind == "pandiagonal":
        starts = [(start, slope) for start in range(order) for slope in (1, -1)]
    diagonals = [[rows[row][(start + slope * row) % order] for row in range(order)] for start, slope in starts]
    return rows + [list(column) for column in zip(*rows, strict=True)] + diagonals


def main() -> None:
    seconds, order, kind, goal = float(sys.argv[1]), int(sys.argv[2]), sys.argv[3], sys.argv[4]
    numbers = [int(word) for word in sys.stdin.read().split()]
    if goal.isdigit():
        numbers = [number for number in numbers if kind != "product" or int(goal) % number == 0]
    model = cp_model.CpModel()
    cells = [model.new_int_var_from_domain(cp_model.Domain.from_values(numbers), "") for _ in range(order * order)]
    model.add_all_different(cells)

    def common_total(values: list[int] | None) -> cp_model.IntVar:
        """The lines share this total of the `values` that their numbers have, or else of the numbers themselves."""
        terms = cells
        if values is not None:
            terms = [model.new_int_var(0, max(values), "") for _ in cells]
            for pair in zip(cells, terms, strict=True):
                model.add_allowed_assignments(pair, list(zip(numbers, values, strict=True)))
        total = model.new_int_var(0, order * max(values or numbers), "")
        for line in lines_of(order, kind):
            model.add(sum(terms[cell] for cell in line) == total)
        return total

    if kind == "product":
        primes = [p for p in numbers if p > 1 and all(p % smaller for smaller in range(2, p))]
        exponents = {prime: common_total([exponent(number, prime) for number in numbers]) for prime in primes}
        if goal == "least":
            model.minimize(sum(round(math.log(p) * LOGARITHM_SCALE) * total for p, total in exponents.items()))
        else:
            for prime, total in exponents.items():
                model.add(total == exponent(int(goal), prime))
    else:
        total = common_total(None)
        if kind == "bimagic":
            common_total([number * number for number in numbers])
        if goal == "least":
            model.minimize(total)
        else:
            model.add(total == int(goal))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    print(solver.status_name(solver.solve(model)), solver.wall_time)


if __name__ == "__main__":
    main()
