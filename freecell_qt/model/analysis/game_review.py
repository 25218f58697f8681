"""The review of one game as it grows, and the text in which it is stored."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import count, islice, pairwise
from threading import Lock
from time import sleep
from typing import NamedTuple

from freecell_qt.coach.lines import Way
from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.review import Review, known_review, review
from freecell_qt.coach.study.savings import Saving
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import IllegalMoveError, play_all
from freecell_qt.model.exercise.stored import to_practise
from freecell_qt.solver.analysis import Cancel, Verdict
from freecell_qt.storage.codec import decode_moves, encode_moves
from freecell_qt.storage.deal_facts import Deal, DealFacts
from freecell_qt.storage.practice import StoredExercise
from freecell_qt.storage.reviews import REVIEWER, StoredReview

# The window gets this long to open the study. A review beside it would take half of the GIL.
_HEAD_START_SECONDS = 0.03


class Report(NamedTuple):
    number: int  # A higher number knows more.
    figures: Review
    is_final: bool = False


class GameReview:
    """The backlog and the judge of a study's tries add to its knowledge, each on its thread."""

    def __init__(self, game: Game, uid: str | None = None) -> None:
        self.uid = uid
        self.deal = Deal.of(game)
        self.knowledge = Knowledge(game.rules)
        self.figures: Review | None = None
        self.is_final = False
        self.report_number = 0
        self._last, self._move_count = game.node, game.move_count
        self.key = uid, self.deal, [node.step for node in self._last.path()], self._move_count
        self._stored: StoredReview | None = None
        self._savings: tuple[Saving, ...] | None = None
        self._rewound: Step | None = None
        self._numbers, self._lock = count(1), Lock()

    def work(self, cancel: Cancel) -> Iterator[Report]:
        sleep(_HEAD_START_SECONDS)
        last, moves = self._last, self._move_count
        for found in review(
            last, moves, self.knowledge, cancel, savings=self._savings, rewound=self._rewound
        ):
            self._savings, self._rewound = found.savings, found.rewound
            report = self.report()._replace(is_final=found.is_final)
            if found.is_final:
                _as_stored(report.figures, True)  # It takes longer than a frame, and is cached.
            yield report

    def report(self) -> Report:
        """Return what is known now, with no search. Any thread may ask."""
        with self._lock:
            figures = known_review(self._last, self._move_count, self.knowledge)
            return Report(
                next(self._numbers), replace(figures, savings=self._savings, rewound=self._rewound)
            )

    def take(self, report: Report) -> None:
        if report.number > self.report_number:
            self.report_number, self.figures = report.number, report.figures
        self.is_final |= report.is_final

    def learn_par(self, facts: DealFacts) -> bool:
        """Take in what is known of the deal, and return whether that has changed the figures."""
        known = self.knowledge.figure(self.deal.start)
        is_shorter = known.needed is None or len(facts.line) < known.needed
        if not facts.line or not (is_shorter or facts.lower_bound > known.lower_bound):
            return False
        self.knowledge.learn(self.deal.start, facts.line, facts.lower_bound)
        if self.figures:
            self.take(self.report())
        return self.figures is not None

    def restore(self, stored: StoredReview) -> None:
        """Go on from a *stored* review, unless it is an older reviewer's or is damaged."""
        knowledge = Knowledge(self.deal.rules)
        with suppress(ValueError, TypeError, LookupError, IllegalMoveError):
            found = json.loads(stored.findings if stored.reviewer == REVIEWER else "")
            path = self._last.path()
            pairs = list(zip(path, found["steps"], strict=True))
            for node, (verdict, bound, text) in reversed(pairs):
                moves = decode_moves(text)
                play_all(node.position, node.rules, moves)
                knowledge.restore(node.position, Verdict(verdict), int(bound), moves)
            self._savings = tuple(
                Saving.along(path, start, end, decode_moves(better))
                for start, end, better in found["savings"]
            )
            if rewound := found["rewound"]:
                *steps, win = map(decode_moves, rewound)
                node = reduce(lambda node, step: node.children[step], steps, path[0])
                self._rewound = Step.losing(node, win)
            self.knowledge, self._stored = knowledge, stored
            self.take(self.report()._replace(is_final=stored.is_final))

    def news_to_store(self) -> tuple[StoredReview, list[StoredExercise]] | None:
        """Return what to store, once every step has a figure and if it is not stored already."""
        figures = self.figures
        if figures is None or (figures.figured < len(figures.steps) and not self.is_final):
            return None
        stored, exercises = _as_stored(figures, self.is_final)
        if stored == self._stored:
            return None
        self._stored = stored
        return stored, exercises


@lru_cache(maxsize=1)
def _as_stored(figures: Review, is_final: bool) -> tuple[StoredReview, list[StoredExercise]]:
    savings = [(s.start, s.end, encode_moves(s.position, s.better)) for s in figures.savings or ()]
    findings = {
        "steps": _packed_steps(figures),
        "savings": savings,
        "rewound": _packed_loss(figures.rewound) if figures.rewound else None,
    }
    stored = StoredReview(
        REVIEWER,
        is_final,
        figures.proven,
        json.dumps(findings, separators=(",", ":")),
        figures.shortest or 0,
        figures.undone,
        {kind.value: cost for kind, cost in figures.cost_by_kind.items()},
    )
    return stored, to_practise(figures)


def _packed_loss(loss: Step) -> list[str]:
    """Give each step from the start up to the losing one, and then the line that still won."""
    *before, _ = path = loss.node.path()
    steps = [encode_moves(a.position, b.step) for a, b in pairwise(path)]
    return [*steps, encode_moves(before[-1].position, loss.better)]


def _packed_steps(figures: Review) -> list[tuple[str, int, str]]:
    """Give each step's verdict, its bound, and its line as far as a later step's does not go on."""
    packed, written = [], set[Way]()
    for step in reversed(figures.steps):
        way, length = step.after.way, 0
        while way and way.rest and way not in written:
            written.add(way)
            way, length = way.rest, length + 1
        position, whole = step.node.position, step.after.way
        moves = tuple(islice(whole.moves(position, step.node.rules), length)) if whole else ()
        verdict = step.verdict or Verdict.UNKNOWN
        packed.append((verdict.value, step.after.lower_bound, encode_moves(position, moves)))
    return packed[::-1]
