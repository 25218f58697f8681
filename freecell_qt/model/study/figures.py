"""The costs of a study's steps: the game's from its one review, and the player's tries."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.study.review import Review
from freecell_qt.coach.study.steps import Step, judge, known_step
from freecell_qt.engine.tree import Node
from freecell_qt.model.analysis.game_review import GameReview, Report
from freecell_qt.solver.analysis import Cancel
from freecell_qt.support.worker import Worker


class _Judged(NamedTuple):
    report: Report  # A try may shorten a line of the game, too.
    tries: dict[Node, Step]
    settled: Node | None = None  # A try on which no more work will be done.


class StudyFigures(QObject):
    changed = Signal()

    def __init__(self, source: GameReview, kept: Sequence[Node], parent: QObject) -> None:
        super().__init__(parent)
        self.source = source
        self.knowledge = source.knowledge
        self.review: Review | None = None  # That of `source`, on the study's own nodes.
        self.is_reviewing = False
        self._kept = kept
        self._tried: tuple[Node, ...] = ()
        self._tries: dict[Node, Step] = {}
        self._settled: set[Node] = set()
        self._judge = Worker(self)

    @property
    def report_number(self) -> int:
        return self.source.report_number if self.review else 0

    def step(self, node: Node) -> Step | None:
        """Return what is known of the step that led to *node*, or None if it was never judged."""
        kept = self.review.steps[node.depth : node.depth + 1] if self.review else ()
        known = (*kept, self.review.rewound if self.review else None)
        return next((s for s in known if s and s.node is node), None) or self._tries.get(node)

    def is_deep(self, step: Step) -> bool:
        return self.review.is_deep(step) if self.review else step.is_deep

    def is_settled(self, node: Node) -> bool:
        """Return whether the cost of the step that led to *node* is as sure as it will get."""
        step = self.step(node)
        return step is not None and (step.is_cost_proven or node in self._settled)

    def follow_review(self) -> None:
        """Show what the game's review has now. What it has learnt may bear on the tries too."""
        self.is_reviewing = not self.source.is_final
        if self._tried and not self._judge.is_busy:
            self._judge.ask(lambda _cancel: self._judged(), self._take)
        self._show()

    def judge(self, nodes: Sequence[Node]) -> None:
        """Work out the steps that led to *nodes*, in place of any that were asked for before."""
        unsettled = [node for node in nodes if not self.is_settled(node)]
        self._tried = tuple(dict.fromkeys((*self._tried, *unsettled)))

        def work(cancel: Cancel) -> Iterator[_Judged]:
            for node in unsettled:
                for _ in judge(node, self.knowledge, cancel):
                    yield self._judged()
                yield self._judged()._replace(settled=node)

        if unsettled:
            self._judge.stream(work, self._take)

    def close(self) -> None:
        self._judge.close()

    def _judged(self) -> _Judged:
        tries = {node: known_step(node, self.knowledge) for node in self._tried}
        return _Judged(self.source.report(), tries)

    def _take(self, judged: _Judged) -> None:
        self.source.take(judged.report)
        self._tries = judged.tries
        if judged.settled:
            self._settled.add(judged.settled)
        self._show()

    def _show(self) -> None:
        if figures := self.source.figures:
            pairs = zip(figures.steps, self._kept, strict=True)
            steps, rewound = tuple(replace(s, node=n) for s, n in pairs), figures.rewound
            if rewound:
                way = (node.step for node in rewound.node.path()[1:])
                rewound = replace(rewound, node=reduce(Node.grow, way, self._kept[0]))
            self.review = replace(figures, steps=steps, rewound=rewound)
        self.changed.emit()
