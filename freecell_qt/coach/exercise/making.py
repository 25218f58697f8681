"""Exercises from a saving, from an ending, and from a move that lost a game."""

from collections.abc import Iterator

from freecell_qt.coach.exercise.goals import (
    Arrange,
    Exercise,
    Lies,
    Reach,
    Win,
    is_home,
    moves_home,
    spare_used,
)
from freecell_qt.coach.exercise.judge import is_out_of_danger
from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.coach.study.knowledge import QUICK_STATES
from freecell_qt.coach.study.savings import MOST_ASIDES, Saving
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.cards import DECK, Card
from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, Prover, short_line


def of_win(position: Position, rules: Rules, line: Moves) -> Exercise:
    """Return the exercise of winning in as few moves as *line* does."""
    return Exercise(position, rules, Win(), len(line) - position.cards_left, line)


def of_saving(saving: Saving) -> Exercise | None:
    """Return None if the shorter way only sends cards home, which leaves nothing to work out."""
    if not saving.asides:
        return None
    start, goal = saving.position, Win() if saving.wins else Reach(saving.goal)
    spare = spare_used(start, saving.goal, len(saving.better))
    return Exercise(start, saving.rules, goal, spare, saving.better, saving.played, saving=saving)


def last_part(saving: Saving, most_asides: int, cancel: Cancel) -> Saving:
    """Return the longest end of a winning *saving* that shows its idea within *most_asides*.

    If it has no such end, or needs no cutting, it is returned whole.
    """
    if not saving.wins or saving.asides <= most_asides:
        return saving
    prover = Prover(saving.position, saving.rules)
    for made, position in enumerate(saving.position.along(saving.played), start=1):
        played = saving.played[made:]
        found = prover.shortest(position, line=played, max_states=QUICK_STATES, cancel=cancel)
        part = Saving(0, len(played), position, saving.rules, played, found.moves)
        if not part.saves:
            break
        if 0 < part.asides <= most_asides and part.kind is saving.kind:
            return part
    return saving


def of_losing_move(
    position: Position, rules: Rules, played: Moves, win: Moves, cancel: Cancel
) -> Exercise | None:
    """Return the exercise of getting past the step *played*, or None if that takes too long.

    Its goal is the first card that a short win digs out and sends home with the danger behind it.
    """
    danger = CardMove.of(position, played[0])
    line = short_line(position, rules, line=win or None, cancel=cancel).moves
    for made, card in dug_out(position, line):
        if is_out_of_danger(danger, position.along(line[:made])[-1], rules, cancel):
            goal = Arrange((Lies(card, Place.HOME),))
            trap = Step.losing(Node(position, rules).grow(played), line)
            return Exercise(position, rules, goal, None, line[:made], played, True, trap=trap)
    return None


def dug_out(position: Position, line: Moves) -> Iterator[tuple[int, Card]]:
    """Yield each card that *line* soon digs out and sends home, after the moves that it takes."""
    # A card that can go home with no aside would be got by waiting.
    at_hand = {move.card for move in card_moves(position, moves_home(position, DECK))}
    asides = 0
    for made, move in enumerate(card_moves(position, line), start=1):
        asides += move.is_aside
        if asides > MOST_ASIDES:
            return
        if not move.is_aside and move.card not in at_hand and not is_home(position, move.card):
            yield made, move.card
