#!/usr/bin/env python3
"""Accepts the jury's answer and, for the magic square problem, any other completion.

DMOJ calls `check`. Kattis runs the file as `checker.py input answer feedback_dir < output`.
"""

from __future__ import annotations

import sys
from pathlib import Path

YES = [b"NOTHUCSULAMOTCAIGIDAY", b">:3"]
NO = [b"COCAINIT", b"D:"]


def completes(clues: list[bytes], order: int, words: list[bytes]) -> bool:
    if sorted(words) != sorted(b"%d" % number for number in range(1, order * order + 1)):
        return False
    rows = [[int(word) for word in words[start : start + order]] for start in range(0, len(words), order)]
    diagonals = [[row[at] for at, row in enumerate(rows)], [row[~at] for at, row in enumerate(rows)]]
    sums = {sum(line) for line in [*rows, *zip(*rows), *diagonals]}
    return len(sums) == 1 and all(clue in (b"_", word) for clue, word in zip(clues, words))


def check(process_output: bytes, judge_output: bytes, judge_input: bytes, **_: object) -> bool:
    output, answer = process_output.split(), judge_output.split()
    if output[:2] != YES or answer[:2] not in (YES, NO):
        return output == answer
    order, *clues = judge_input.split()
    is_right = completes(clues, int(order), output[2:])
    if is_right and answer == NO:
        raise ValueError("the output completes a square that the jury calls impossible")
    return is_right


if __name__ == "__main__":
    input_path, answer_path, feedback = map(Path, sys.argv[1:4])
    accepted = check(sys.stdin.buffer.read(), answer_path.read_bytes(), input_path.read_bytes())
    (feedback / "judgemessage.txt").write_text("accepted\n" if accepted else "the output is not a right answer\n")
    sys.exit(42 if accepted else 43)
