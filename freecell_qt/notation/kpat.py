"""KPat's saved games. Their XML lists states, each with the cards that moved to reach it."""

from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat

from freecell_qt.engine.cards import ACE, DECK, Card, Suit
from freecell_qt.engine.position import (
    CELLS,
    COLUMNS,
    FOUNDATION_OF_SUIT,
    PILES,
    Cards,
    Move,
    Pile,
    Position,
)
from freecell_qt.notation.by_card import RANK_NAMES
from freecell_qt.notation.errors import Message, Problem, ReadError, Remark
from freecell_qt.notation.standard import write_move

_CARDS = {
    (rank_name, suit.name.lower()): Card(rank, suit)
    for rank, rank_name in enumerate(RANK_NAMES, ACE)
    for suit in Suit
}
# KPat lets any suit start on any foundation, so those are None here, and the card decides.
_PILES: dict[str, Pile | None] = {
    **{f"store{index}": pile for index, pile in enumerate(COLUMNS)},
    **{f"freecell{index}": pile for index, pile in enumerate(CELLS)},
    **{f"target{suit.value}": None for suit in Suit},
}


class KPatGame(NamedTuple):
    start: Position
    number: str  # It is KPat's number for the deal, and has not been checked.
    moves: list[tuple[int, tuple[str, ...]]]  # Each has the line of a state, and its moves.
    notes: tuple[Message, ...]


class _Arrival(NamedTuple):
    """Cards that a state puts on a pile, where *depth* cards lie below them."""

    pile: Pile
    depth: int
    cards: Cards


@dataclass
class _State:
    line: int
    is_current: bool
    arrivals: list[_Arrival] = field(default_factory=list)


def read_kpat(text: str) -> KPatGame:
    """Return the game in *text*, up to the state in which it was saved, or raise `ReadError`."""
    document = _Document(text)
    if not document.states:
        raise ReadError.of(Problem.NOTHING_FOUND)
    current = next((i for i, state in enumerate(document.states) if state.is_current), None)
    first, *played = document.states[: None if current is None else current + 1]
    start = position = _opening(first)
    moves, notes = [], []
    if len(played) + 1 < len(document.states):
        notes.append(Message.of(Remark.UNDONE_LEFT_OUT))
    changes_cells = False
    for state in played:
        # A move between cells is not legal here, and changes nothing that matters.
        in_cells = {position[cell] for cell in CELLS}
        arrivals = [a for a in state.arrivals if not (a.pile.is_cell and a.cards in in_cells)]
        changes_cells |= len(arrivals) < len(state.arrivals)
        position, words = _play(position, arrivals, state.line)
        if words:
            moves.append((state.line, words))
    if changes_cells:
        notes.append(Message.of(Remark.CELL_MOVES_LEFT_OUT))
    return KPatGame(start, document.number, moves, tuple(notes))


class _Document:
    """The states of a saved game. It may have no document type, so it can declare no entity."""

    def __init__(self, text: str) -> None:
        self.number = ""
        self.states: list[_State] = []
        self._pile, self._depth = "", 0
        body = text.lstrip()
        self._lines_skipped = text.count("\n", 0, len(text) - len(body))
        self._parser = expat.ParserCreate("utf-8")
        self._parser.StartDoctypeDeclHandler = self._refuse_document_type
        self._parser.StartElementHandler = self._start_element
        try:
            self._parser.Parse(body.encode("utf-8", "replace"), True)
        except expat.ExpatError as error:
            raise ReadError.of(Problem.DAMAGED_KPAT, self._lines_skipped + error.lineno) from error

    @property
    def _line(self) -> int:
        return self._lines_skipped + self._parser.CurrentLineNumber

    def _refuse_document_type(self, *_declaration: object) -> None:
        raise ReadError.of(Problem.DAMAGED_KPAT, self._line)

    def _start_element(self, name: str, attributes: dict[str, str]) -> None:
        if name == "kpat-game":
            if attributes.get("game-type") != "freecell":
                raise ReadError.of(Problem.NOT_FREECELL, self._line)
            self.number = attributes.get("deal-number", "")
        elif name == "state":
            self.states.append(_State(self._line, attributes.get("current") == "true"))
            self._pile = ""
        elif name == "move":
            self._pile, depth = attributes.get("pile", ""), attributes.get("position", "")
            if self._pile not in _PILES:
                raise ReadError.of(Problem.NOT_FREECELL, self._line)
            if not (depth.isdecimal() and len(depth) <= 2):
                raise ReadError.of(Problem.DAMAGED_KPAT, self._line)
            self._depth = int(depth)
        elif name == "card":
            self._add(_CARDS.get((attributes.get("rank", ""), attributes.get("suit", ""))))

    def _add(self, card: Card | None) -> None:
        if not (card and self._pile and self.states):
            raise ReadError.of(Problem.DAMAGED_KPAT, self._line)
        pile, arrivals = _PILES[self._pile], self.states[-1].arrivals
        if sum(len(arrival.cards) for arrival in arrivals) == len(DECK):
            raise ReadError.of(Problem.NOT_FREECELL, self._line)
        if pile is None:
            arrivals.append(_Arrival(FOUNDATION_OF_SUIT[card.suit], card.rank - 1, (card,)))
        elif pile.is_column and arrivals and arrivals[-1][:2] == (pile, self._depth):
            arrivals[-1] = _Arrival(pile, self._depth, (*arrivals[-1].cards, card))
        else:
            arrivals.append(_Arrival(pile, self._depth, (card,)))


def _opening(state: _State) -> Position:
    piles: list[Cards] = [()] * len(PILES)
    for pile, depth, cards in sorted(state.arrivals):
        if depth != len(piles[pile]) or (pile.is_cell and depth):
            raise ReadError.of(Problem.DAMAGED_KPAT, state.line)
        piles[pile] += cards
    if sorted(card for cards in piles for card in cards) != list(DECK):
        raise ReadError.of(Problem.DAMAGED_KPAT, state.line)
    return Position(piles)


def _play(
    position: Position, arrivals: list[_Arrival], line: int
) -> tuple[Position, tuple[str, ...]]:
    """Return the position after *arrivals*, and their moves in an order that can be played.

    A state holds several moves if they overlapped on the screen, and lists them pile by pile.
    """
    words = []
    while arrivals:
        possible = ((a, move) for a in arrivals if (move := _move_for(position, a)))
        arrival, move = next(possible, (None, None))
        if not (arrival and move):
            raise ReadError.of(Problem.DOES_NOT_FOLLOW, line)
        arrivals.remove(arrival)
        words.append(write_move(position, move))
        position = position.after(move)
    return position, tuple(words)


def _move_for(position: Position, arrival: _Arrival) -> Move | None:
    """Return the move that brings *arrival* about, if its cards and its pile are both free."""
    target, depth, cards = arrival
    if target.is_cell and position[target]:  # This happens once a move between cells was left out.
        target = next((cell for cell in CELLS if not position[cell]), target)
    source = next((pile for pile in PILES if position[pile][-len(cards) :] == cards), None)
    if source is None or source == target or len(position[target]) != depth:
        return None
    return Move(source, target, len(cards))
