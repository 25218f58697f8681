"""The costs of a study's steps, worked out on two threads: one for the game, one for her tries."""

from collections.abc import Iterator, Sequence
from itertools import count
from threading import Lock
from time import sleep
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.review import Review, known_review, review
from freecell_qt.coach.study.steps import Step, judge, known_step
from freecell_qt.engine.position import Moves
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel
from freecell_qt.support.worker import Worker

# The window gets this long to open the study. A review beside it would take half of the GIL.
_HEAD_START_SECONDS = 0.03


class _Report(NamedTuple):
    number: int  # A higher number knows more.
    review: Review
    tries: dict[Node, Step]
    settled: Node | None = None  # A try on which no more work will be done.
    is_final: bool = False  # The review of the game has ended.


class Figures(QObject):
    """Either thread may shorten a line that the other knew, so a report holds every figure."""

    changed = Signal()

    def __init__(self, last: Node, move_count: int, parent: QObject) -> None:
        super().__init__(parent)
        self.knowledge = Knowledge(last.rules)
        self.review: Review | None = None
        self.is_reviewing = False
        self._last, self._move_count = last, move_count
        self._tried: tuple[Node, ...] = ()
        self._tries: dict[Node, Step] = {}
        self._settled: set[Node] = set()
        self.report_number = 0  # Of the report that the figures come from.
        self._numbers, self._lock = count(1), Lock()
        self._reviewer, self._judge = Worker(self), Worker(self)

    def step(self, node: Node) -> Step | None:
        """Return what is known of the step that led to *node*, or None if it was never judged."""
        kept = self.review.steps[node.depth : node.depth + 1] if self.review else ()
        return kept[0] if kept and kept[0].node is node else self._tries.get(node)

    def is_settled(self, node: Node) -> bool:
        """Return whether the cost of the step that led to *node* is as sure as it will get."""
        step = self.step(node)
        return step is not None and (step.is_cost_proven or node in self._settled)

    def learn_par(self, line: Moves, lower_bound: int) -> None:
        """Take in a win from the start, and a bound, that were found elsewhere."""
        self.knowledge.learn(self._last.path()[0].position, line, lower_bound)
        if self.review:
            self._judge.run(self._report, self._take)

    def start_review(self) -> None:
        def work(cancel: Cancel) -> Iterator[_Report]:
            sleep(_HEAD_START_SECONDS)
            for found in review(self._last, self._move_count, self.knowledge, cancel):
                yield self._report()._replace(is_final=found.is_final)

        self.is_reviewing = True
        self._reviewer.stream(work, self._take)

    def judge(self, nodes: Sequence[Node]) -> None:
        """Work out the steps that led to *nodes*, in place of any that were asked for before."""
        unsettled = [node for node in nodes if not self.is_settled(node)]
        self._tried = tuple(dict.fromkeys((*self._tried, *unsettled)))

        def work(cancel: Cancel) -> Iterator[_Report]:
            for node in unsettled:
                for _ in judge(node, self.knowledge, cancel):
                    yield self._report()
                yield self._report()._replace(settled=node)

        if unsettled:
            self._judge.stream(work, self._take)

    def close(self) -> None:
        self.blockSignals(True)  # The answer of a last task may still be on its way.
        self._reviewer.close()
        self._judge.close()

    def _report(self) -> _Report:
        with self._lock:
            tries = {node: known_step(node, self.knowledge) for node in self._tried}
            whole = known_review(self._last, self._move_count, self.knowledge)
            return _Report(next(self._numbers), whole, tries)

    def _take(self, report: _Report) -> None:
        if report.number > self.report_number:
            self.report_number, self.review, self._tries = (
                report.number,
                report.review,
                report.tries,
            )
        if report.settled:
            self._settled.add(report.settled)
        if report.is_final:
            self.is_reviewing = False
        self.changed.emit()
