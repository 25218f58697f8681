"""The cards that go home without being moved one by one."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import StrEnum, auto

from freecell_qt.engine.cards import RED_SUITS, Card, Suit
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATION_OF_SUIT, Move, Moves, Position
from freecell_qt.engine.rules import can_go_home


class Finish(StrEnum):
    OFF = auto()
    IN_ORDER = auto()  # Every cell is empty, and every column is a single run.
    EARLY = auto()  # Foundation moves alone win.


class SendHome(StrEnum):
    OFF = auto()
    SAFE = auto()
    WINDOWS = auto()


@dataclass(frozen=True)
class Automation:
    finish: Finish = Finish.IN_ORDER
    send_home: SendHome = SendHome.OFF

    def made_safe(self) -> "Automation":
        """Windows' rule can waste a move or lose the game, and the move would get the blame."""
        is_risky = self.send_home is SendHome.WINDOWS
        return Automation(self.finish, SendHome.SAFE) if is_risky else self


def _lowest_home_rank(position: Position, *, red: bool) -> int:
    return min(position.home_rank(suit) for suit in Suit if (suit in RED_SUITS) == red)


def is_safe(position: Position, card: Card) -> bool:
    """Return whether sending *card* home can never lose a game, take-backs included.

    The proof is in Blake and Gent, arXiv 1906.12314, section 5.4.1.
    """
    red = card.suit in RED_SUITS
    return (
        card.rank <= _lowest_home_rank(position, red=not red) + 2
        and card.rank <= _lowest_home_rank(position, red=red) + 3
    )


def _windows_sends(position: Position, card: Card) -> bool:
    red = card.suit in RED_SUITS
    return card.rank <= 2 or card.rank <= _lowest_home_rank(position, red=not red) + 1


def _sweep(position: Position, goes: Callable[[Position, Card], bool]) -> tuple[Moves, Position]:
    """Send home each card for which *goes* is true. The lowest card always goes first."""
    moves: list[Move] = []
    while True:
        exposed = [(position[pile][-1], pile) for pile in CELLS + COLUMNS if position[pile]]
        ready = [
            (card, pile)
            for card, pile in exposed
            if can_go_home(position, card) and goes(position, card)
        ]
        if not ready:
            return tuple(moves), position
        card, pile = min(ready)
        moves.append(Move(pile, FOUNDATION_OF_SUIT[card.suit]))
        position = position.after(moves[-1])


def rising_cards(
    position: Position, policy: SendHome, held_back: Container[Card] = ()
) -> tuple[Moves, Position]:
    """Return the moves that *policy* makes by itself, and the position after them.

    >>> from freecell_qt.engine.cards import CARD_OF_CODE
    >>> position = Position.of([[CARD_OF_CODE[code] for code in ("3S", "2S", "AS")]])
    >>> moves, after = rising_cards(position, SendHome.SAFE)
    >>> len(moves), after[COLUMNS[0]]
    (2, (3S,))
    """
    if policy is SendHome.OFF:
        return (), position
    rule = is_safe if policy is SendHome.SAFE else _windows_sends
    return _sweep(position, lambda now, card: card not in held_back and rule(now, card))


def finishing_moves(position: Position) -> Moves:
    """Return the foundation moves that win from *position*, or none if they do not."""
    moves, end = _sweep(position, lambda _now, _card: True)
    return moves if end.is_won else ()


def qualifies(position: Position, finish: Finish) -> bool:
    """Return whether the option *finish* ends the game in *position*."""
    match finish:
        case Finish.OFF:
            return False
        case Finish.IN_ORDER:
            return not any(position[cell] for cell in CELLS) and all(
                position.run_length(column) == len(position[column]) for column in COLUMNS
            )
        case Finish.EARLY:
            return bool(finishing_moves(position))


def send_cards_home(position: Position) -> Moves:
    """Return what *Send cards home* does: the finish if there is one, else every safe card."""
    return finishing_moves(position) or rising_cards(position, SendHome.SAFE)[0]
