"""Long work can be stopped, and leaves the interpreter free. No test here holds it to a speed."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gridmend

PUZZLE = "2 _ _ / _ 5 1 / _ 3 _"
ENDLESS = {"order": 6}


def wait_until_idle():
    for _ in range(300):
        before = time.process_time()
        time.sleep(0.1)
        if time.process_time() - before < 0.01:
            return
    pytest.fail("a search is still running")


def test_a_timeout_is_no_verdict():
    result = gridmend.count(**ENDLESS, timeout=0.05)
    assert (result.status, result.count, result.reason) == ("unknown", None, None)
    with pytest.raises(TimeoutError):
        list(gridmend.completions(order=5, timeout=0.05))


def test_puzzles_come_as_they_are_made_and_a_timeout_keeps_them():
    endless = {"order": 9, "difficulty": "expert", "count": 10_000}
    assert len(list(islice(gridmend.generate(**endless), 2))) == 2
    wait_until_idle()
    made = gridmend.generate(order=4, count=10_000, difficulty="hard", timeout=0.5)
    assert (made.status, 0 < len(made) < 10_000, all(made)) == ("unknown", True, True)
    assert pickle.loads(pickle.dumps(made)) == made
    assert gridmend.worksheet("late.pdf", **endless, timeout=0.1).status == "unknown"
    assert not Path("late.pdf").exists()


def test_ctrl_c_ends_the_making_of_puzzles_and_keeps_them():
    made = gridmend.generate(order=6, count=10_000, difficulty="hard")
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        len(made)
    wait_until_idle()
    assert (made.status, made.copy().status, 0 < len(made) < 10_000) == ("unknown", "unknown", True)


def test_a_timeout_holds_while_the_grid_is_read():
    os.mkfifo("never.txt")
    assert gridmend.complete(Path("never.txt"), timeout=0.05).status == "unknown"


def test_completions_are_lazy_and_end_with_their_iterator():
    squares = gridmend.completions(order=5)
    assert len({result.json for result in islice(squares, 20)}) == 20
    wait_until_idle()
    assert gridmend.check(next(squares)).magic
    del squares
    wait_until_idle()
    assert len(list(gridmend.completions(order=4, up_to_symmetry=True))) == 880


def test_ctrl_c_from_another_thread_ends_the_search():
    # That thread can run only if the search has released the interpreter's lock.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        gridmend.count(**ENDLESS)
    wait_until_idle()
    assert gridmend.count(order=3).count == 8


def test_a_long_call_after_quick_ones_is_whole_and_can_be_stopped():
    for _ in range(5):
        assert gridmend.count(PUZZLE, threads=1).count == 1
    assert gridmend.count([[None] * 4] * 4, threads=1).count == 7040
    for _ in range(5):
        assert gridmend.count(PUZZLE, threads=1).count == 1
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        gridmend.count([[None] * 6] * 6, threads=1)
    wait_until_idle()


def test_ctrl_c_ends_the_command():
    words = [Path(sys.executable).with_name("gridmend"), "complete", "--order", "5", "--all"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGINT)
        assert running.wait(timeout=30) == -signal.SIGINT


def test_a_call_prints_nothing_and_reads_nothing():
    script = "import gridmend; gridmend.count(figure='triangle:3'); gridmend.generate(); print(input())"
    run = subprocess.run([sys.executable, "-c", script], input="mine", capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr) == ("mine\n", "")


def test_results_and_errors_cross_between_processes():
    here = gridmend.complete(PUZZLE)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        there = pool.apply(gridmend.complete, [PUZZLE])
        with pytest.raises(gridmend.InputError) as caught:
            pool.apply(gridmend.complete, ["1/0"])
    assert (there, there.grid, str(there), there._repr_html_()) == (here, here.grid, str(here), here._repr_html_())
    assert caught.value.kind == "input"
    assert pickle.loads(pickle.dumps(gridmend.steps(PUZZLE))).sum == 15


def drawn(result):
    page = ElementTree.fromstring(f"<body>{result._repr_html_()}</body>")
    return len(page.findall(".//{*}svg")), " ".join(page.itertext())


def test_results_draw_themselves():
    pictures, words = drawn(gridmend.steps(PUZZLE))
    assert (pictures, gridmend.steps(PUZZLE)[0].text in words) == (1, True)
    impossible = gridmend.complete("5 _ _ / _ 1 _ / _ _ _")
    pictures, words = drawn(impossible)
    assert (pictures, impossible.reason.text in words) == (1, True)
    assert drawn(gridmend.generate(count=3))[0] == 3
    assert "<script>" in drawn(gridmend.unscramble([["<script>", "&"], ["&", "b"]], steps=True))[1]
    assert gridmend.complete(order=51)._repr_html_() is None
    assert gridmend.generate(order=51, full=True)._repr_html_() is None
    assert str(gridmend.complete(PUZZLE, format="csv")) == "2,7,6\n9,5,1\n4,3,8"
