"""Each function gives what its command gives."""

import inspect
import itertools
import json
import re
import subprocess
import sys
from fractions import Fraction
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gridmend
from gridmend import _options

PUZZLE = "2 _ _ / _ 5 1 / _ 3 _"
SQUARE = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
COMMAND = Path(sys.executable).with_name("gridmend")
QUESTIONS = json.loads((Path(__file__).parents[2] / "tests/suite/questions.json").read_text())
CALLS = [
    ("solve", "12 _ 27 / _ _ 6 / _ 18 _", {"unique": True}, "--unique"),
    ("complete", PUZZLE, {"unique": True, "steps": True}, "--unique --steps"),
    ("complete", "5 _ _ / _ 1 _ / _ _ _", {"language": "vi", "explain": True}, "--language vi --explain"),
    ("complete", PUZZLE, {"nudge": 1}, "--nudge"),
    ("complete", "_ _ _ / _ _ _ / _ _ _", {"numbers": range(-4, 5), "sum": 0}, "--numbers=-4..4 --sum 0"),
    ("complete", "4 / _ _ / 5 _ 6", {"figure": "triangle:3", "least_sum": True}, "--figure triangle:3 --least-sum"),
    ("restore", "1 _ / _ _", {"row_sums": [3, None], "column_sums": (4, 6)}, "--row-sums 3,_ --column-sums 4,6"),
    ("restore", "2x 7 6 / 9 5 x / _ _ _", {"steps": True}, "--steps"),
    ("restore", "2^2 _ _ / _ 2^5 2 / _ _ _", {"multiply": True}, "--multiply"),
    ("restore", "3/8 _ _ / _ _ 1/4 / _ _ _", {"sum": Fraction(1), "hint": True}, "--sum 1 --hint"),
    ("unscramble", "b c a / d a b / e b d", {"steps": True, "explain": True}, "--steps --explain"),
    ("check", "2 7 6 / 9 5 1 / 4 3 8", {"kind": ["magic", "associative"]}, "--kind magic,associative"),
    ("repair", "2 7 6 / 9 5 1 / 4 8 3", {}, ""),
    ("export", PUZZLE, {"numbers": range(1, 12)}, "--numbers 1..11"),
    ("count", "2 _ _ / _ _ _ / _ _ _", {"shard": (1, 2), "up_to_symmetry": False}, "--shard 1/2"),
]


def command(*words, **options):
    return subprocess.run([COMMAND, *words], capture_output=True, text=True, check=False, **options)


@pytest.mark.parametrize(("name", "grid", "keywords", "flags"), CALLS)
def test_a_function_is_its_command(name, grid, keywords, flags):
    result = getattr(gridmend, name)(grid, **keywords)
    assert result.json == command(name, "--grid", grid, "--json", *flags.split()).stdout.strip()
    printed = command(name, "--grid", grid, *flags.split())
    lines = [line for line in (printed.stdout + printed.stderr).splitlines() if line and "`" not in line]
    assert lines
    assert set(lines) <= set(str(result).splitlines())
    assert bool(result) == (printed.returncode == 0)
    assert set(json.loads(result.json)) == set(result.to_dict()) <= set(dir(type(result)))


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: f"{question['task']} {question['grid']}")
def test_the_questions_that_every_front_end_is_asked(question):
    def rows(text):
        cell = lambda word: None if word == "_" else word if "x" in word else Fraction(word)  # noqa: E731
        return [[cell(word) for word in row.split()] for row in text.split(" / ")]

    task, grid, rules = question["task"], rows(question["grid"]), question.get("rules", {})
    if task == "mark":
        result = gridmend.check(rows(question["attempt"]), puzzle=grid, **rules)
    elif task in ("steps", "hint"):
        result = gridmend.solve(grid, **{task: True}, **rules)
    else:
        result = getattr(gridmend, task)(grid, **rules)
    assert (result.status, result.mistakes) == (question["status"], question.get("mistakes"))
    if "gives" in question:
        assert result.grid == rows(question["gives"])


def keywords_of(function):
    parameters = inspect.signature(getattr(gridmend, function)).parameters.values()
    return {parameter.name: parameter for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY}


def as_a_flag(keyword):
    return "--" + keyword.rstrip("_").replace("_", "-")


@pytest.mark.parametrize(
    "name", ["solve", "complete", "restore", "unscramble", "check", "repair", "count", "export", "generate"]
)
def test_the_keywords_are_the_flags(name):
    flags = set(re.findall(r"^ {6}(--[a-z-]+)", command(name, "--help").stdout, re.MULTILINE))
    twin = {"complete": "completions", "generate": "worksheet"}.get(name, name)
    assert flags - {"--grid", "--json", "--all", "--pdf"} == set(map(as_a_flag, keywords_of(name) | keywords_of(twin)))


@pytest.mark.parametrize("name", ["complete", "count", "generate"])
def test_the_keywords_that_conflict_are_the_flags_that_do(name):
    values = {"kind": "magic", "range": "A1:C3", "shard": "1/2", "difficulty": "easy", "style": "integers"}
    keywords = keywords_of(name)
    listed = {frozenset([one, other]) for one, others in _options.CONFLICTS.items() for other in others}
    involved = sorted(set(keywords) & set().union(*listed))
    for pair in itertools.combinations(involved, 2):
        flags = [as_a_flag(one) + ("" if keywords[one].default is False else f"={values.get(one, 1)}") for one in pair]
        said = command(name, *flags, "--timeout=0", input="").stderr
        assert ("cannot be used with" in said) == (frozenset(pair) in listed), pair


def test_a_result_is_a_table_and_a_dictionary():
    result = gridmend.solve("2 _ _ / _ 5 1 / _ 3 _", steps=True)
    assert (type(result), np.array(result).tolist(), np.array(result).dtype.kind) == (gridmend.Solution, SQUARE, "i")
    assert pd.DataFrame(result).values.tolist() == SQUARE
    assert result.to_dict() == json.loads(result.json)
    assert gridmend.check(result.to_dict()).magic
    assert gridmend.repair("2 7 6 / 9 5 1 / 4 8 3").to_dict()["changes"][0] == {"cell": [3, 2], "from": 8, "to": 3}
    thirds = gridmend.restore("3/8 _ _ / _ _ 1/4 / _ _ _", sum=Fraction(3, 2))
    assert (np.array(thirds)[1, 1], np.array(thirds, float)[1, 1], thirds.rules.sum) == (Fraction(1, 2), 0.5, 1.5)
    [made] = gridmend.generate(order=3, seed=1)
    assert np.array(made).tolist() == made.puzzle
    assert "1 to 9" in made.instructions
    with pytest.raises(ValueError, match="only once"):
        np.array(gridmend.complete("2 2 _ / _ _ _ / _ _ _"))


def test_numbers_are_exact_and_words_stay_words():
    result = gridmend.restore("3/8 _ _ / _ _ 0.25 / _ _ _", sum=1, steps=True)
    assert result.grid[1] == [Fraction(5, 12), Fraction(1, 3), Fraction(1, 4)]
    assert (type(result.sum), type(result.steps[0].value)) == (int, Fraction)
    huge = 10**999
    assert gridmend.restore([[huge * cell for cell in row] for row in SQUARE[:2]] + [[None] * 3]).sum == 15 * huge
    assert gridmend.restore("2^2 _ _ / _ 2^5 2 / _ _ _", multiply=True).product == 2**15
    assert gridmend.restore("2x 7 6 / 9 5 x / _ _ _").unknowns == {"x": 1}
    assert "x" in gridmend.restore("2x _ _ / _ 5 1 / _ _ _").grid[0][0]
    assert gridmend.unscramble([[7, 8], [8, 9]]).relabelling == {2: "7", 3: "8", 4: "9"}
    assert gridmend.count(order=3).count == 8
    assert [str(gridmend.restore("1/2", format="csv", formulas=on)) for on in (True, False)] == ["=1/2", "1/2"]


def test_impossible_is_a_result():
    result = gridmend.complete("2 2 _ / _ _ _ / _ _ _")
    assert (result.status, result.grid, result.reason.kind) == ("impossible", None, "clue")
    assert str(result.reason) == result.reason.text
    assert gridmend.complete(PUZZLE).reason is None
    assert (gridmend.check([[1, 2], [3, 4]]).reason.cells, gridmend.steps(PUZZLE)[0].reason) == (None, None)
    with pytest.raises(AttributeError):
        _ = result.gird
    working = gridmend.steps("5 _ _ / _ 1 _ / _ _ _")
    assert (working.status, working[-1].contradiction) == ("impossible", True)
    assert list(gridmend.completions(order=2)) == []
    none = gridmend.generate(order=2)
    assert (none, none.status, "impossible" in repr(none)) == ([], "impossible", True)


@pytest.mark.parametrize(
    ("grid", "keywords", "kind", "place", "words"),
    [
        ([[2, None, None], [None, "1/0", 1], [None, 3, None]], {}, "input", [2, 2], "zero"),
        ([[2, None, None], [None, 5, float("inf")], [None, 3, None]], {}, "input", [2, 3], "`inf`"),
        ([[1j]], {}, "input", [1, 1], "complex"),
        ("", {}, "input", None, "no grid"),
        (None, {}, "input", None, "no grid"),
        (f"{PUZZLE}\n\n{PUZZLE}", {}, "input", None, "second grid"),
        (Path("missing.txt"), {}, "input", None, "missing.txt"),
        ([[10**5000, 1], [2, 3]], {}, "limit", [1, 1], "digits"),
        (None, {"order": 10**6}, "limit", None, "order"),
        ("1,234 _ _ / _ _ _ / _ _ _", {}, "ambiguous", [1, 1], '`decimal="point"`'),
        (None, {"order": 3, "numbers": [k / 3 for k in range(9)]}, "limit", None, "rounding"),
        (PUZZLE, {"kind": "round"}, "usage", None, "'kind'"),
        (PUZZLE, {"hint": True, "unique": True}, "usage", None, "'unique'"),
        ([[]], {}, "input", None, "no grid"),
        (PUZZLE, {"multiply": "false"}, "usage", None, "True or False"),
        ("1 _ / _ _", {"row_sums": {3, 7}}, "usage", None, "no order"),
        (PUZZLE, {"timeout": -1}, "usage", None, "seconds"),
    ],
)
def test_bad_input_raises(grid, keywords, kind, place, words):
    with pytest.raises(ValueError, match=re.escape(words)) as caught:
        gridmend.complete(grid, **keywords)
    error = caught.value
    assert (type(error), error.kind, error.place, error.text) == (gridmend.InputError, kind, place, str(error))
    assert "--" not in error.text


def test_a_wrong_keyword_or_grid_is_raised_at_the_call():
    with pytest.raises(TypeError, match="'colour'"):
        gridmend.complete(PUZZLE, colour=True)
    with pytest.raises(TypeError, match="Did you mean 'unique'"):
        gridmend.complete(PUZZLE, uniqe=True)
    with pytest.raises(gridmend.InputError):
        gridmend.completions([[1, 2], [3]])


def test_generated_puzzles_bring_their_rules():
    made = gridmend.generate(order=4, kind="pandiagonal", difficulty=["easy", "medium"], seed=3)
    assert [one.difficulty for one in made] == ["easy", "medium"]
    assert made == gridmend.generate(order=4, kind="pandiagonal", difficulty="easy,medium", seed=3)
    for one in made:
        assert gridmend.complete(one).grid == gridmend.complete(json.loads(one.json)).grid == one.solution
        assert gridmend.check(one.solution, puzzle=made).mistakes == []
    with pytest.raises(gridmend.InputError, match="second grid"):
        gridmend.complete(made)
    assert all(gridmend.check(one).magic for one in gridmend.generate(order=5, full=True, count=2))


def test_a_worksheet_replaces_no_file_unasked():
    own = [PUZZLE, [[12, None, 27], [None, None, 6], [None, 18, None]]]
    assert [one.sum for one in gridmend.worksheet("own.pdf", from_=own, title="-5 <b>", language="vi")] == [15, 63]
    first = Path("own.pdf").read_bytes()
    assert first.startswith(b"%PDF")
    with pytest.raises(gridmend.InputError, match="`force=True`"):
        gridmend.worksheet(Path("own.pdf"))
    assert Path("own.pdf").read_bytes() == first
    assert len(gridmend.worksheet("own.pdf", force=True, count=2)) == 2
    assert Path("own.pdf").read_bytes() != first


def test_shards_add_up():
    parts = [Path(f"{part}.json") for part in (1, 2)]
    for part, path in enumerate(parts, 1):
        path.write_text(gridmend.count(order=4, shard=(part, 2)).json)
    assert gridmend.count(merge=parts).count == 7040


def test_the_wheel_brings_the_command():
    assert command("--version").stdout.split() == ["gridmend", gridmend.__version__]
    assert version("gridmend") == gridmend.__version__
    assert command("judge", "magic", input="3 5 _ _ _ 1 _ _ _ _").stdout == "COCAINIT D:\n"
    assert [command("complete", input=text).returncode for text in (PUZZLE, "1 1 / _ _", "1 2 3")] == [0, 1, 2]
    assert command("--no-such-flag").returncode == 2
    assert b"2 7 6" in subprocess.check_output([sys.executable, "-m", "gridmend", "complete", "--grid", PUZZLE])
