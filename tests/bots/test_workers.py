import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from sevens_gui.bots import process
from sevens_gui.bots.player import choose_move
from sevens_gui.bots.workers import Workers
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.bots import chores

PATIENCE = 60


@pytest.fixture
def workers():
    before = children()
    pool = Workers()
    yield pool
    pool.close()
    until(lambda: children() <= before)


def children():
    return {child.pid for child in multiprocessing.active_children()}


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def ended(workers, task):
    until(lambda: workers.poll() or task.status != "waiting")
    return task


def start_parent(marker):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.bots.chores", str(marker)],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def test_tasks_give_their_results_from_one_process_that_starts_when_first_needed(workers):
    before = children()
    tasks = [workers.submit(os.getpid), workers.submit(chores.add, 2, 3), workers.submit(os.getpid)]
    assert [task.status for task in tasks] == ["waiting"] * 3
    first, total, last = (ended(workers, task).result for task in tasks)
    assert total == 5
    assert first == last
    assert children() - before == {first}


def test_a_process_is_never_started_on_the_thread_that_draws(workers, monkeypatch):
    spawned = multiprocessing.get_context("spawn").Process
    start, starters = spawned.start, []

    def spy(self):
        starters.append(threading.current_thread())
        start(self)

    monkeypatch.setattr(spawned, "start", spy)
    ended(workers, workers.submit(os.getpid))
    assert starters
    assert threading.current_thread() not in starters


def test_arguments_are_taken_as_they_were_when_submitted(workers):
    cards = ["7S"]
    task = workers.submit(chores.add, cards, ["8S"])
    cards.clear()
    assert ended(workers, task).result == ["7S", "8S"]


def test_a_view_gives_the_same_move_in_a_process_that_has_no_pygame(workers):
    referee = Referee(GAMES["spike"].deal(seed=3))
    view = referee.view(referee.state.turn)
    task = workers.submit(choose_move, view, "club", 1)
    assert ended(workers, task).result == choose_move(view, "club", 1)
    assert ended(workers, workers.submit(chores.loaded, "sevens_gui.bots.search")).result
    assert not ended(workers, workers.submit(chores.loaded, "pygame")).result


@pytest.mark.parametrize(("chore", "reason"), [(chores.fail, "no luck"), (chores.die, "lost")])
def test_an_error_or_a_death_fails_that_task_and_not_the_next(workers, chore, reason):
    failing, later = workers.submit(chore), workers.submit(chores.add, 1, 1)
    assert ended(workers, failing).status == "failed"
    assert reason in failing.error
    assert ended(workers, later).result == 2


def test_a_process_that_died_while_idle_is_replaced(workers):
    first = ended(workers, workers.submit(os.getpid)).result
    os.kill(first, signal.SIGTERM)
    until(lambda: first not in children())
    assert ended(workers, workers.submit(os.getpid)).result != first


def test_a_process_that_cannot_start_fails_its_task(workers, monkeypatch):
    def refuse(self):
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    assert "no more processes" in ended(workers, workers.submit(os.getpid)).error


@pytest.mark.parametrize("closing", [False, True])
def test_cancelling_or_closing_stops_a_task_that_would_never_end(workers, tmp_path, closing):
    marker = tmp_path / "thinking"
    running, queued = workers.submit(chores.think_for_ever, marker), workers.submit(chores.die)
    until(marker.exists)
    for stop in [workers.close] if closing else [queued.cancel, running.cancel]:
        stop()
    assert ended(workers, workers.submit(chores.add, 1, 2)).result == 3
    assert (running.status, queued.status) == ("cancelled", "cancelled")
    until(lambda: int(marker.read_text()) not in children())


def test_no_process_outlives_a_parent_that_is_killed_in_the_middle_of_a_task(tmp_path):
    parent = start_parent(tmp_path / "thinking")
    until((tmp_path / "thinking").exists)
    parent.kill()
    try:
        # Its children share its pipes, which therefore close only when all of them have gone.
        assert parent.communicate(timeout=PATIENCE)[1] == ""
    except subprocess.TimeoutExpired:
        os.kill(int((tmp_path / "thinking").read_text()), signal.SIGTERM)
        raise


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process group to signal")
@pytest.mark.parametrize("pause", [0.03, 0.08, None])
def test_ctrl_c_prints_nothing_whether_the_child_is_starting_or_thinking(tmp_path, pause):
    parent = start_parent(tmp_path / "thinking")
    assert parent.stdout.readline() == "submitted\n"
    if pause is None:
        until((tmp_path / "thinking").exists)
    else:
        time.sleep(pause)
    os.killpg(parent.pid, signal.SIGINT)
    assert parent.communicate(timeout=PATIENCE)[1] == ""
    assert parent.returncode == 130


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a class for idle work")
def test_a_process_that_gives_way_stops_doing_so_if_a_task_is_slow(monkeypatch):
    workers = Workers(give_way=True)
    try:
        monkeypatch.setattr(process, "_STARVED_SECONDS", PATIENCE)
        assert ended(workers, workers.submit(os.sched_getscheduler, 0)).result == os.SCHED_IDLE
        monkeypatch.setattr(process, "_STARVED_SECONDS", 0)
        assert ended(workers, workers.submit(time.sleep, 0.2)).status == "done"
        assert ended(workers, workers.submit(os.sched_getscheduler, 0)).result != os.SCHED_IDLE
    finally:
        workers.close()


def test_a_failed_task_is_logged_once_with_its_traceback(workers, caplog):
    ended(workers, workers.submit(chores.fail))
    workers.poll()
    (entry,) = caplog.messages
    assert "Traceback" in entry
    assert "ValueError: no luck" in entry
