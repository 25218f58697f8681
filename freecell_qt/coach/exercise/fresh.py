"""Exercises from no game: endings with a trap of a given idea, and ways out of a tight spot."""

from dataclasses import replace
from itertools import count
from random import Random

from freecell_qt.coach.endings import Ending, make_ending
from freecell_qt.coach.exercise.goals import Exercise
from freecell_qt.coach.exercise.making import of_losing_move, of_win
from freecell_qt.coach.exercise.search import verdict_of
from freecell_qt.coach.obvious import obvious_move
from freecell_qt.coach.study import steps
from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.engine.position import COLUMNS, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, Verdict

# Some ideas hardly come up in short endings. So many are tried at a level, and then the next.
_TRIES_A_LEVEL = 12
_MOST_LEVELS_UP = 4
_MOST_TRIES = 600
_FOR_WANT_OF_ROOM = (Kind.ROOM, Kind.EARLY)  # These hardly come up where there is room to spare.
_TIGHT_LEVEL = 3  # The lowest with enough cards to fill the table.
_MOST_OBVIOUS_MOVES = 30  # The obvious way can go round in circles.


def fresh_exercise(
    idea: Kind | None, level: int, seed: int, rules: Rules, cancel: Cancel
) -> Exercise | None:
    """Return an exercise on *idea*, or on any. None means cancelled.

    If the rules leave an idea no chance to come up, an exercise on another one is returned.
    """
    chance = Random(seed)
    for tries in count():
        if tries == _MOST_TRIES:
            idea = None
        if idea is Kind.LOSES:
            exercise = _tight_spot(chance, rules, cancel)
        else:
            longer = min(tries // _TRIES_A_LEVEL, _MOST_LEVELS_UP) if idea else 0
            is_tight = idea in _FOR_WANT_OF_ROOM and rules.cell_count > 1
            start = max(level, _TIGHT_LEVEL * is_tight) + longer
            ending = make_ending(start, chance.getrandbits(32), rules, cancel, is_tight=is_tight)
            exercise = ending and _with_trap(ending, rules, cancel)
            exercise = _from_its_trap(exercise) if exercise and idea else exercise
        if cancel.is_set():
            break
        if exercise and idea in (None, exercise.idea):
            return exercise
    return None


def _with_trap(ending: Ending, rules: Rules, cancel: Cancel) -> Exercise | None:
    """Follow the obvious way to its first costly move. The answer leaves it just there."""
    knowledge, node = Knowledge(rules), Node(ending.position, rules)
    knowledge.learn(ending.position, ending.line, ending.moves)
    while node.depth < ending.moves and (move := obvious_move(node.position, rules)):
        *_, step = None, *steps.judge(node.grow((move,)), knowledge, cancel)
        if step is None or not step.is_cost_proven:
            break
        if step.reason:
            exercise = of_win(ending.position, rules, node.moves() + step.better)
            # A trap that no card explains would teach nothing.
            return replace(exercise, trap=step) if step.kind is not Kind.OTHER else None
        node = step.node
    return None


def _from_its_trap(exercise: Exercise) -> Exercise:
    """Leave out the obvious moves before the trap, which have nothing to do with its idea."""
    trap = exercise.trap
    assert trap and trap.node.parent
    return replace(of_win(trap.node.parent.position, exercise.rules, trap.better), trap=trap)


def _tight_spot(chance: Random, rules: Rules, cancel: Cancel) -> Exercise | None:
    """Play a shuffled deck the obvious way, up to the move that loses."""
    home = 4 - rules.cell_count  # With few cells, few whole decks can be won at all.
    cards = chance.sample(DECK[len(Suit) * home :], len(DECK) - len(Suit) * home)
    position = Position.of(
        [cards[n :: len(COLUMNS)] for n in COLUMNS], (), dict.fromkeys(Suit, home)
    )
    if verdict_of(position, rules, cancel) is not Verdict.WINNABLE:
        return None
    for _ in range(_MOST_OBVIOUS_MOVES):
        move = None if position.is_won else obvious_move(position, rules)
        verdict = move and verdict_of(position.after(move), rules, cancel)
        if move and verdict is Verdict.LOST:
            exercise = of_losing_move(position, rules, (move,), (), cancel)
            return exercise and replace(exercise, is_own=False)
        if not move or verdict is not Verdict.WINNABLE:
            break
        position = position.after(move)
    return None
