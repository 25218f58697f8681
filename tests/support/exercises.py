"""Exercises written by their moves."""

from freecell_qt.coach.exercise.making import of_saving
from freecell_qt.coach.study.savings import Saving
from freecell_qt.engine.rules import legal_moves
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
