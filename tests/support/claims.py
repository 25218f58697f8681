"""Checks what a lesson claims of its cards. docs/lessons.md lists the forms."""

from freecell_qt.coach.exercise.goals import blockers
from freecell_qt.coach.lessons.spelling import read_cards, read_moves, read_place
from freecell_qt.coach.lines import CardMove, card_moves
from freecell_qt.engine.automation import finishing_moves
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import COLUMNS
from freecell_qt.engine.rules import can_go_home, legal_moves, max_run, spare_room
from freecell_qt.solver.analysis import Verdict, solve


def _cards(*codes):
    return read_cards(" ".join(codes))


def _from(position, code):
    """Return the card of *code* and those that lie on it."""
    (card,) = _cards(code)
    pile = next(pile for pile in position if card in pile)
    return pile[pile.index(card) :]


def _takers(position, code):
    ends = (position[column][-1] for column in COLUMNS if position[column])
    return {end for end in ends if Card.fits_on(*_cards(code), end)}


def _ways(exercise):
    """Yield the asides of every way to the goal, and where it comes to."""
    start, goal = exercise.start, exercise.goal
    pending, seen = [(start, ())], set()
    for position, moves in pending:
        left = exercise.spare_left(position, len(moves))
        asides = tuple(told for told in card_moves(start, moves) if told.is_aside)
        if (position.shape, asides) in seen or len(goal.must_move(position)) > left:
            continue
        seen.add((position.shape, asides))
        if goal.is_met(position) or exercise.last_moves(position):
            yield asides, position
        else:
            legal = legal_moves(position, exercise.rules)
            pending += [(position.after(move), (*moves, move)) for move in legal]


def holds(claim, exercise):
    position, rules = exercise.start, exercise.rules
    when, _, fact = claim.rpartition(": ")
    if when:
        is_end = when == "at the end"
        moves = exercise.answer if is_end else read_moves(when[len("after ") :], position, rules)
        position = position.along(moves)[-1]
    match fact.split():
        case [card, "under", count]:
            return len(_from(position, card)) - 1 == int(count)
        case [card, "over", other]:
            return _cards(card)[0] in _from(position, other)[1:]
        case [card, "fits", "nowhere"]:
            return not _takers(position, card) and position.empty_column is None
        case [card, "fits", "only", "on", *others]:
            return _takers(position, card) == set(_cards(*others))
        case ["every", "card", "can", "go", "home"]:
            return bool(finishing_moves(position))
        case [card, "can", "go", "home"]:
            return len(_from(position, card)) == 1 and can_go_home(position, *_cards(card))
        case [*cards, "is", "a", "run"]:
            run = _from(position, cards[0])
            return run == _cards(*cards) and all(map(Card.fits_on, run[1:], run))
        case ["only", *cards, "must", "move"]:
            return {run[0] for run in blockers(position)} == set(_cards(*cards))
        case [count, "empty", "cell" | "cells"]:
            return spare_room(position, rules)[0] == int(count)
        case [count, "cards", "left"]:
            return position.cards_left == int(count)
        case [count, "cards", "can", "move"]:
            return max_run(position, rules) == int(count)
        case ["more", "than", count, "cards", "can", "move"]:
            return max_run(position, rules) > int(count)
        case ["lost" | "winnable" as verdict]:
            return solve(position, rules).verdict == verdict
        case ["every", "way", "begins", "with", *move]:
            firsts = {(asides[0].card, asides[0].target) for asides, _ in _ways(exercise)}
            return firsts == {read_place(" ".join(move))}
        case ["every", "other", "way", "ends", "with", count, "empty", "cell" | "cells"]:
            answer = {told for told in card_moves(position, exercise.answer) if told.is_aside}
            ends = (end for asides, end in _ways(exercise) if set(asides) != answer)
            return {spare_room(end, rules)[0] for end in ends} == {int(count)}
        case ["every", "other", "move", "loses"]:
            right = CardMove.of(position, exercise.answer[0])
            others = (m for m in legal_moves(position, rules) if CardMove.of(position, m) != right)
            return all(solve(position.after(m), rules).verdict is Verdict.LOST for m in others)
    raise ValueError(f"no claim has the form of {claim!r}")
