"""What an exercise is: a position, a goal, and the moves that the player has to spare.

Sending a card home is free, since every win must do it. Any other move uses one spare move, and
taking a card back from a foundation uses two, as it must then go home again.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from freecell_qt.coach.lines import CardMove, Place
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.savings import Saving
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.automation import SendHome, rising_cards
from freecell_qt.engine.cards import DECK, Card, Suit
from freecell_qt.engine.position import (
    CELLS,
    COLUMNS,
    FOUNDATION_OF_SUIT,
    Cards,
    Move,
    Moves,
    Position,
)
from freecell_qt.engine.rules import Rules, can_go_home


def is_home(position: Position, card: Card) -> bool:
    return card.rank <= position.home_rank(card.suit)


def places(position: Position) -> dict[Card, Card | Place]:
    """Return what each card lies on. The first card of a column lies on an empty column."""
    found: dict[Card, Card | Place] = dict.fromkeys(DECK, Place.HOME)
    for cell in CELLS:
        found |= dict.fromkeys(position[cell], Place.CELL)
    for column in COLUMNS:
        found |= zip(position[column], (Place.EMPTY_COLUMN, *position[column]), strict=False)
    return found


def without_safe_cards(position: Position) -> Position:
    """Return *position* once the safe cards have gone home, which never lengthens a win."""
    return rising_cards(position, SendHome.SAFE)[1]


def moves_home(position: Position, wanted: Container[Card]) -> Moves:
    """Return the moves that send home as many of the *wanted* cards as can go with no aside."""
    for pile in CELLS + COLUMNS:
        if position[pile] and can_go_home(position, card := position[pile][-1]) and card in wanted:
            move = Move(pile, FOUNDATION_OF_SUIT[card.suit])
            return (move, *moves_home(position.after(move), wanted))
    return ()


def blockers(position: Position, wanted: Container[Card] = DECK) -> Iterator[Cards]:
    """Yield each run that must move aside. Each takes a move of its own.

    It is given from its first card that lies over a lower, *wanted* card of the same suit.
    """
    for column in COLUMNS:
        cards, lowest, run = position[column], dict[Suit, int](), list[Card]()
        for card in cards:
            if run and not card.fits_on(run[-1]):
                yield tuple(run)
                run = []
            if run or card.rank > lowest.get(card.suit, card.rank):
                run.append(card)
            if card in wanted:
                lowest[card.suit] = min(card.rank, lowest.get(card.suit, card.rank))
        if run:
            yield tuple(run)


class Lies(NamedTuple):
    """The card is on another card, home, in a cell, or first in a column."""

    card: Card
    place: Card | Place

    def is_met(self, position: Position) -> bool:
        if self.place is Place.HOME:
            return is_home(position, self.card)
        return places(position)[self.card] == self.place


class EmptyColumns(NamedTuple):
    least: int = 1

    def is_met(self, position: Position) -> bool:
        return sum(not position[column] for column in COLUMNS) >= self.least


Want = Lies | EmptyColumns


@dataclass(frozen=True)
class Win:
    def is_met(self, position: Position) -> bool:
        return position.is_won

    def wants(self, start: Position) -> tuple[Lies, ...]:
        """Return the parts of the goal that are worth showing to one who begins at *start*."""
        return ()

    def sent_home(self) -> Container[Card]:
        return DECK

    def must_move(self, position: Position) -> Cards:
        """Return cards that each need an aside of their own, by a count that anyone can follow."""
        return tuple(run[0] for run in blockers(position))


@dataclass(frozen=True)
class Arrange:
    """Meet all of a few wants at once."""

    parts: tuple[Want, ...]

    def is_met(self, position: Position) -> bool:
        return all(want.is_met(position) for want in self.parts)

    def wants(self, start: Position) -> tuple[Lies, ...]:
        return tuple(want for want in self.parts if isinstance(want, Lies))

    def sent_home(self) -> Container[Card]:
        tops = [w.card for w in self.parts if isinstance(w, Lies) and w.place is Place.HOME]
        return {card for top in tops for card in DECK[top.suit :: len(Suit)][: top.rank]}

    def must_move(self, position: Position) -> Cards:
        lying = (w for w in self.parts if isinstance(w, Lies) and w.place is not Place.HOME)
        misplaced = tuple(want.card for want in lying if not want.is_met(position))
        return max(misplaced, tuple(r[0] for r in blockers(position, self.sent_home())), key=len)


@dataclass(frozen=True)
class Reach:
    """Come to *target*, in any order of the columns and cells. More safe cards may be home."""

    target: Position

    @property
    def settled(self) -> Position:
        return without_safe_cards(self.target)

    def has_cards_home(self, position: Position) -> bool:
        return all(position.home_rank(suit) >= self.target.home_rank(suit) for suit in Suit)

    def is_met(self, position: Position) -> bool:
        are_home = self.has_cards_home(position)
        is_same = are_home and without_safe_cards(position).shape == self.settled.shape
        return is_same or position.is_won

    def wants(self, start: Position) -> tuple[Lies, ...]:
        """The cards come in the order of their ranks, which gives no hint of the order of play."""
        before, after = places(start), places(self.target)
        moved = [Lies(card, after[card]) for card in reversed(DECK) if after[card] != before[card]]
        settled = self.settled
        telling = (
            *(want for want in moved if not is_home(settled, want.card)),
            *(want for want in moved if want.card.rank == self.target.home_rank(want.card.suit)),
        )
        return telling or tuple(moved)  # Near the end, every card that moves may be a safe one.

    def sent_home(self) -> Container[Card]:
        return {card for card in DECK if is_home(self.target, card)}

    def must_move(self, position: Position) -> Cards:
        now, then = places(position), places(self.settled)
        misplaced = [card for card in DECK if then[card] not in (Place.HOME, now[card])]
        going_home = {card for card in DECK if then[card] is Place.HOME}
        # A run that holds a misplaced card, or lies on one, may be cleared by that card's move.
        in_the_way = (
            run[0]
            for run in blockers(position, going_home)
            if not set(misplaced) & set(_whole_run(position, run[0]))
        )
        return (*reversed(misplaced), *in_the_way)


def _whole_run(position: Position, card: Card) -> Cards:
    """Return the longest run that holds *card*, whether or not other cards cover it."""
    column = next(position[pile] for pile in COLUMNS if card in position[pile])
    first = last = column.index(card)
    while first and column[first].fits_on(column[first - 1]):
        first -= 1
    while column[last + 1 :] and column[last + 1].fits_on(column[last]):
        last += 1
    return column[first : last + 1]


Goal = Win | Arrange | Reach


@dataclass(frozen=True)
class Exercise:
    start: Position
    rules: Rules
    goal: Goal
    spare: int | None = None  # None if the moves are not counted.
    answer: Moves = ()  # One way to the goal.
    played: Moves = ()  # What the player did from here in a game, if it comes from one.
    stays_winnable: bool = False  # Whether a move that loses the game is wrong.
    saving: Saving | None = None  # The one that it asks for, which explains the answer.
    trap: Step | None = None  # The costly or losing move that the answer passes over.
    is_own: bool = True  # Whether `played` is the player's, and not just the obvious move.

    @property
    def idea(self) -> Kind | None:
        if self.danger:
            return Kind.LOSES
        source = self.saving or self.trap
        return source.kind if source else None

    @property
    def danger(self) -> CardMove | None:
        """The move that lost the game. The goal is not met while it would still lose."""
        is_a_loss = self.stays_winnable and self.played
        return CardMove.of(self.start, self.played[0]) if is_a_loss else None

    def spare_left(self, position: Position, moves_made: int) -> int | None:
        """Return what is left to spare at *position*. It is negative if too many were used."""
        if self.spare is None:
            return None
        return self.spare - spare_used(self.start, position, moves_made)

    def saving_by(self, moves: Moves) -> Saving:
        """Return the saving that *moves* make, which meet the goal and need not be the answer."""
        assert self.saving
        ways = []
        # One way may have sent more cards home than the other, so both are taken as far.
        ends = [self.start.along(way)[-1] for way in (self.played, moves)]
        home = {card for card in DECK if any(is_home(end, card) for end in ends)}
        for way, end in zip((self.played, moves), ends, strict=True):
            ways.append(way + moves_home(end, home))
        return replace(self.saving, played=ways[0], better=ways[1])

    def last_moves(self, position: Position) -> Moves:
        """Return the moves home that meet the goal from *position*, or none if they do not."""
        moves = moves_home(position, self.goal.sent_home())
        return moves if moves and self.goal.is_met(position.along(moves)[-1]) else ()


def spare_used(start: Position, end: Position, moves: int) -> int:
    return moves - (start.cards_left - end.cards_left)
