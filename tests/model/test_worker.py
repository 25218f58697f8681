import os
import sys
import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QThread

from freecell_qt.support.worker import Worker
from tests.support.player import until_idle


@pytest.fixture
def worker(live):
    return Worker(live)


def test_an_answer_that_was_on_its_way_is_dropped_with_its_question(live, worker):
    answers, produced = [], threading.Event()

    def question(_cancel):
        yield "stale"
        produced.set()

    worker.stream(question, answers.append)
    assert produced.wait(60)
    worker.cancel()
    until_idle(live)
    assert answers == []


def test_a_question_cancels_the_one_before_but_no_task(live, worker):
    answers, may_go = [], threading.Event()
    worker.run(lambda: may_go.wait(60), answers.append)
    worker.ask(lambda _: "first", answers.append)
    worker.run(lambda: "task", answers.append)
    worker.ask(lambda _: "second", answers.append)
    may_go.set()
    until_idle(live)
    assert answers == [True, "task", "second"]


def test_closing_waits_for_the_tasks(worker):
    done, may_go = [], threading.Event()

    def question(cancel):
        may_go.set()
        return cancel

    worker.ask(question, done.append)
    worker.run(lambda: done.append("written"))
    assert may_go.wait(60)
    worker.close()
    assert done == ["written"]


def test_a_bug_on_the_thread_is_raised_on_this_one(live, worker, qtbot):
    with qtbot.captureExceptions() as raised:
        worker.run(lambda: 1 / 0)
        until_idle(live)
    assert [kind for kind, _, _ in raised] == [ZeroDivisionError]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a niceness for each thread")
def test_only_the_thread_of_a_background_worker_gives_way(live, worker):
    answers, before = [], os.nice(0)
    for each in (Worker(live, is_background=True), worker):
        each.run(lambda: os.nice(0), answers.append)
        until_idle(live)
        each.close()
    assert (*answers, os.nice(0)) == (min(19, before + 10), before, before)


def test_elsewhere_a_background_worker_takes_qts_lowest_priority(live, monkeypatch):
    monkeypatch.setattr("freecell_qt.support.worker.sys", SimpleNamespace(platform="win32"))
    answers, worker = [], Worker(live, is_background=True)
    worker.run(lambda: QThread.currentThread().priority(), answers.append)
    until_idle(live)
    worker.close()
    assert answers == [QThread.Priority.LowestPriority]
