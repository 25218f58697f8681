"""Exercises written by their moves."""

from freecell_qt.coach.exercise.judge import Judge, Judgement, Outcome, Why
from freecell_qt.coach.exercise.making import of_saving
from freecell_qt.coach.study.savings import Saving
from freecell_qt.engine.rules import legal_moves
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel
from tests.support.boards import STANDARD


def line(position, text, rules=STANDARD):
    """Return the moves of *text*, with no card going home by itself. A run moves whole."""
    moves = ()
    for word in text.split():
        legal = legal_moves(position, rules)
        *_, move = (move for move in legal if move.source.letter + move.target.letter == word)
        moves, position = (*moves, move), position.after(move)
    return moves


def saving_of(start, played, better):
    return of_saving(Saving(0, 1, start, STANDARD, line(start, played), line(start, better)))


def judge_line(exercise, moves):
    """Return the first judgement of *moves* that is not open, or else the last."""
    judge, node = Judge(exercise), Node(exercise.start, exercise.rules)
    judgement = Judgement(Outcome.OPEN, Why.ON_THE_WAY)
    for move in moves:
        node = node.grow((move,))
        judgement = judge.judge(node, Cancel())
        if judgement.outcome is not Outcome.OPEN:
            break
    return judgement
