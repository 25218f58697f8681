"""The judge of an exercise. It calls a step wrong only with a proof, and gives a fact as reason."""

from enum import Enum, auto
from typing import NamedTuple

from freecell_qt.coach.exercise.goals import (
    Arrange,
    Exercise,
    Reach,
    Win,
    moves_home,
    places,
)
from freecell_qt.coach.exercise.search import can_meet, verdict_of
from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.coach.study import steps
from freecell_qt.coach.study.knowledge import QUICK_STATES, Knowledge
from freecell_qt.coach.study.reach import Answer
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Cards, Position
from freecell_qt.engine.rules import Rules, spare_room, why_refused
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, Prover, Verdict

_STATES_TO_COMPARE = 4 * QUICK_STATES  # For each of two positions, to prove one no worse.


class Outcome(Enum):
    OPEN = auto()  # Neither right nor wrong: the player plays on.
    OFF_TOPIC = auto()  # No miss, but a move that has no part in the goal, and rules it out.
    RIGHT = auto()
    WRONG = auto()


class Why(Enum):
    """What is true of a judgement's `cards`."""

    ON_THE_WAY = auto()  # The goal can still be met.
    NOT_SETTLED = auto()  # The search could not tell.
    OTHER_WAY = auto()  # The position is not the goal's, and is proven no farther from the win.
    STILL_IN_DANGER = auto()  # The move that lost the game is not yet proven safe.
    MET = auto()
    MET_LATE = auto()  # The goal is met, with more moves than there were to spare.
    NO_PART = auto()  # Neither way moves the card, or puts another on it.
    TOO_MANY = auto()  # More moves were used than there were to spare.
    MUST_MOVE = auto()  # Each of the cards needs a move, and fewer are left.
    COVERS = auto()  # The card now lies over the second one, which has to move or go home.
    HOME_TOO_SOON = auto()  # The card went home, and the answer puts the second one on it.
    LAST_CELL = auto()  # The card took the last free cell.
    LAST_COLUMN = auto()  # The card took the last empty column.
    NO_WAY = auto()  # The search has tried every way on.
    LOSES = auto()  # The judgement's `step` says what the move shut in, if it can.


class Judgement(NamedTuple):
    outcome: Outcome
    why: Why
    cards: Cards = ()
    step: steps.Step | None = None


_ON_THE_WAY = Judgement(Outcome.OPEN, Why.ON_THE_WAY)
_NOT_SETTLED = Judgement(Outcome.OPEN, Why.NOT_SETTLED)


def asides_of(line: list[CardMove]) -> set[tuple[Card, Card | Place]]:
    return {(move.card, move.target) for move in line if move.is_aside}


def is_out_of_danger(danger: CardMove, position: Position, rules: Rules, cancel: Cancel) -> bool:
    """Return whether the move that once lost cannot be played, or is proven not to lose now."""
    move = danger.in_position(position, rules)
    if move is None or why_refused(position, rules, move):
        return True
    return verdict_of(position.after(move), rules, cancel) is Verdict.WINNABLE


class Judge:
    """Judges the steps of one exercise. One thread at a time may use it."""

    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._knowledge = Knowledge(exercise.rules)
        start = exercise.start
        self._answer = card_moves(start, exercise.answer)
        played = card_moves(start, exercise.played)
        self._mistakes = asides_of(played) - asides_of(self._answer)
        told = self._answer + played
        self._involved = {
            card for move in told if move.is_aside for card in (*move.cards, move.target)
        }
        if isinstance(exercise.goal, Win) and exercise.answer:
            self._knowledge.learn(start, exercise.answer)

    def judge(self, node: Node, cancel: Cancel) -> Judgement:
        """Judge the step that led to *node*, all the steps before it being open."""
        exercise, goal = self._exercise, self._exercise.goal
        left = exercise.spare_left(node.position, len(node.moves()))
        is_met = goal.is_met(node.position) and (left is None or left >= 0)
        is_winnable = True
        if exercise.stays_winnable or isinstance(goal, Win):
            verdict = verdict_of(node.position, node.rules, cancel)
            if verdict is Verdict.LOST:
                return Judgement(Outcome.WRONG, Why.LOSES, step=self._step(node, cancel))
            is_winnable = verdict is Verdict.WINNABLE
        if is_met and is_winnable:
            danger = exercise.danger
            if danger and not is_out_of_danger(danger, node.position, node.rules, cancel):
                return Judgement(Outcome.OPEN, Why.STILL_IN_DANGER)
            return Judgement(Outcome.RIGHT, Why.MET)
        if left is None:
            return _ON_THE_WAY if is_winnable else _NOT_SETTLED
        if isinstance(goal, Win):
            return self._towards_win(node, left, cancel)
        answer = can_meet(goal, node.position, node.rules, left, cancel)
        if answer is not Answer.NO:
            return _ON_THE_WAY if answer is Answer.YES else _NOT_SETTLED
        if isinstance(goal, Reach):
            return self._off_target(goal, node, left, cancel)
        return self._wrong(goal, node, left)

    def _step(self, node: Node, cancel: Cancel) -> steps.Step | None:
        """Return the step with its reason, unless the solver could not prove what it cost."""
        reports = steps.judge(node, self._knowledge, cancel)
        return next((step for step in reports if step.is_cost_proven and step.reason), None)

    def _towards_win(self, node: Node, left: int, cancel: Cancel) -> Judgement:
        most_moves = left + node.position.cards_left
        way = self._knowledge.figure(node.position).way
        if way and way.length <= most_moves:
            return _ON_THE_WAY
        for step in steps.judge(node, self._knowledge, cancel):
            if step.needed is not None and step.needed <= most_moves:
                return _ON_THE_WAY
            if step.after.lower_bound > most_moves:
                judgement = self._wrong(Win(), node, left)
                if step.is_cost_proven and step.reason:
                    return judgement._replace(step=step)
                return judgement
        return _NOT_SETTLED

    def _off_target(self, goal: Reach, node: Node, left: int, cancel: Cancel) -> Judgement:
        """The target is out of reach. The step may begin a way that is as good, all the same."""
        assert node.parent
        position, first = node.position, CardMove.of(node.parent.position, node.step[0])
        is_involved = first.card in self._involved
        made = asides_of(card_moves(self._exercise.start, node.moves()))
        if left >= 0 and not made & self._mistakes and (is_involved or not first.is_aside):
            # The same cards must be cleared and sent home, or any sound move would pass.
            unmoved = self._unmoved(goal, position)
            homeward = (position, *position.along(moves_home(position, goal.sent_home())))[-1]
            is_done = made and not unmoved and goal.has_cards_home(homeward)
            if (is_done or max(1, unmoved) <= left) and self._is_no_worse(
                goal, position, left, cancel
            ):
                return Judgement(Outcome.RIGHT if is_done else Outcome.OPEN, Why.OTHER_WAY)
        if is_involved:
            return self._wrong(goal, node, left)
        return Judgement(Outcome.OFF_TOPIC, Why.NO_PART, (first.card,))

    def _unmoved(self, goal: Reach, position: Position) -> int:
        """Return how many cards that the answer takes elsewhere still lie where they began."""
        before, now, then = map(places, (self._exercise.start, position, goal.settled))
        cleared = {card for card, _ in asides_of(self._answer)}
        return sum(now[card] == before[card] != then[card] for card in cleared)

    def _is_no_worse(self, goal: Reach, position: Position, left: int, cancel: Cancel) -> bool:
        """Return whether a win is known from *position* that no win through the target beats."""
        knowledge, prover = self._knowledge, Prover(self._exercise.start, self._exercise.rules)
        for searched in (goal.target, position):
            knowledge.search(searched, prover, _STATES_TO_COMPARE, cancel)
        needed, theirs = knowledge.figure(position).needed, knowledge.figure(goal.target)
        spare_after_target = theirs.lower_bound - goal.target.cards_left
        return needed is not None and needed - position.cards_left <= left + spare_after_target

    def _wrong(self, goal: Arrange | Reach | Win, node: Node, left: int) -> Judgement:
        """Return the plainest fact about a step after which the goal is proven out of reach."""
        assert node.parent
        position, move = node.position, node.step[0]
        first, must_move = CardMove.of(node.parent.position, move), goal.must_move(position)
        carried = next((each.card for each in self._answer if each.target == first.card), None)
        column = position[move.target] if isinstance(first.target, Card) else ()
        beneath = column[: column.index(first.card)] if first.card in column else ()
        covered = [card for card in beneath if card in must_move or card in goal.sent_home()]
        cells, columns = spare_room(position, node.rules)
        if not first.is_aside and carried:
            why, cards = Why.HOME_TOO_SOON, [first.card, carried]
        elif left < 0:
            why, cards = Why.TOO_MANY, []
        elif len(must_move) > left:
            why, cards = Why.MUST_MOVE, list(must_move)
        elif covered and not isinstance(goal, Win):
            why, cards = Why.COVERS, [first.card, covered[-1]]
        elif first.target is Place.CELL and not cells:
            why, cards = Why.LAST_CELL, [first.card]
        elif first.target is Place.EMPTY_COLUMN and not columns:
            why, cards = Why.LAST_COLUMN, [first.card]
        else:
            why, cards = Why.NO_WAY, []
        return Judgement(Outcome.WRONG, why, tuple(cards))
