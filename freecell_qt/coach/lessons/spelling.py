"""Cards, moves and goals as the file of a lesson spells them. Bad text raises `ValueError`."""

from collections.abc import Container
from dataclasses import dataclass

from freecell_qt.coach.exercise.goals import Arrange, EmptyColumns, Goal, Lies, Want, Win
from freecell_qt.coach.lines import CardMove, Place
from freecell_qt.engine.cards import CARD_OF_CODE, Card
from freecell_qt.engine.position import CELLS, Cards, Moves, Position
from freecell_qt.engine.rules import Rules, legal_moves

_PLACES = {"home": Place.HOME, "to a cell": Place.CELL, "to an empty column": Place.EMPTY_COLUMN}


@dataclass(frozen=True)
class Aim(Arrange):
    """The goal of a lesson, which its own words state."""

    one_of: Cards = ()  # At least one of these must be home, if there are any.
    empty_cells: int = 0

    def is_met(self, position: Position) -> bool:
        are_home = [Lies(card, Place.HOME).is_met(position) for card in self.one_of]
        has_room = sum(not position[cell] for cell in CELLS) >= self.empty_cells
        return super().is_met(position) and has_room and any(are_home or [True])

    def wants(self, start: Position) -> tuple[Lies, ...]:
        return ()  # A list of them would give the answer away.

    def sent_home(self) -> Container[Card]:
        parts = (*self.parts, *(Lies(card, Place.HOME) for card in self.one_of))
        return Arrange(parts).sent_home()

    def must_move(self, position: Position) -> Cards:
        return Arrange(self.parts).must_move(position)


def read_cards(codes: str) -> Cards:
    try:
        return tuple(CARD_OF_CODE[code] for code in codes.split())
    except KeyError as error:
        raise ValueError(f"{error} is not a card") from error


def read_place(text: str) -> Lies:
    """Return the card and the place of a move or a goal.

    >>> read_place("5D on 6C")
    Lies(card=5D, place=6C)
    """
    code, _, place = text.strip().partition(" ")
    if place not in _PLACES and not place.startswith("on "):
        raise ValueError(f"{text.strip()!r} names no place")
    return Lies(read_cards(code)[0], _PLACES.get(place) or read_cards(place[3:])[0])


def read_moves(text: str, position: Position, rules: Rules) -> Moves:
    """Return the legal moves of a text such as "QD to a cell, 8S on 9H, AS home"."""
    moves = []
    for words in filter(None, text.split(",")):
        wanted = read_place(words)
        for move in legal_moves(position, rules):
            told = CardMove.of(position, move)
            if (told.card, told.target) == wanted:
                break
        else:
            raise ValueError(f"{words.strip()!r} is not a legal move")
        moves.append(move)
        position = position.after(move)
    return tuple(moves)


def read_goal(text: str) -> Goal:
    """Return the goal of a text such as "win" or "AS home, 4 empty cells"."""
    if text == "win":
        return Win()
    parts, one_of, cells = list[Want](), Cards(), 0
    for words in text.split(","):
        match words.split():
            case [count, "empty", "cell" | "cells"]:
                cells = int(count)
            case [count, "empty", "column" | "columns"]:
                parts.append(EmptyColumns(int(count)))
            case ["one", "of", *codes, "home"]:
                one_of = read_cards(" ".join(codes))
            case _:
                parts.append(read_place(words))
    return Aim(tuple(parts), one_of, cells)
