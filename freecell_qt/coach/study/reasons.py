"""Why a step cost moves. Each reason is a fact about the step and two lines from before it.

The *better* line is the shortest known. The line *onward* is the shortest known after the step.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from itertools import takewhile

from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Cards, Position
from freecell_qt.engine.rules import Reason as Refusal
from freecell_qt.engine.rules import why_refused
from freecell_qt.engine.tree import Node

_MOST_NAMED = 2  # A sentence that lists more cards than this is hard to read.


class Kind(StrEnum):
    """These words are printed by `freecell-qt review` and stored, so they must never change."""

    TWICE = auto()
    NEEDLESS = auto()
    SPLIT = auto()
    ROOM = auto()
    EARLY = auto()
    LOSES = auto()
    OTHER = auto()


class Fact(Enum):
    """What is true of a reason's `card` and its `others`."""

    BLOCKS = auto()  # The card lands over the others, which go home first. It must move again.
    STOPS = auto()  # It must move again, where the better line picks it up once.
    GOES_HOME = auto()  # The better line sends it home before any aside.
    STAYS = auto()  # The better line sends it home before it needs the other card, beneath it.
    STAYS_ALONE = auto()  # The better line sends it home from the bottom of its column.
    STAYS_IN_CELL = auto()  # The better line sends it home from its cell.
    STAYS_HOME = auto()  # The better line leaves it on its foundation.
    TOGETHER = auto()  # The better line moves it as part of a run: the others.
    TAKES_CELL = auto()  # The better line needs its cell for the other card.
    TAKES_COLUMN = auto()  # The better line needs its empty column for the other card.
    SHORTENS_RUNS = auto()  # The better line needs its room to move the others as one run.
    GOES_EARLY = auto()  # It goes home, and the better line puts the other card on it.
    TAKES_PLACE = auto()  # The better line puts the first other on the second, now out of reach.
    COVERS = auto()  # It lands on the others, which the better line moves while it lies there.
    NONE = auto()
    LOSES = auto()
    BURIES = auto()  # After the step, the other card can never be uncovered.


_KINDS = {
    Fact.BLOCKS: Kind.TWICE,
    Fact.STOPS: Kind.TWICE,
    Fact.GOES_HOME: Kind.NEEDLESS,
    Fact.STAYS: Kind.NEEDLESS,
    Fact.STAYS_ALONE: Kind.NEEDLESS,
    Fact.STAYS_IN_CELL: Kind.NEEDLESS,
    Fact.STAYS_HOME: Kind.NEEDLESS,
    Fact.TOGETHER: Kind.SPLIT,
    Fact.TAKES_CELL: Kind.ROOM,
    Fact.TAKES_COLUMN: Kind.ROOM,
    Fact.SHORTENS_RUNS: Kind.ROOM,
    Fact.GOES_EARLY: Kind.EARLY,
    Fact.LOSES: Kind.LOSES,
    Fact.BURIES: Kind.LOSES,
}


@dataclass(frozen=True)
class Explanation:
    fact: Fact
    card: Card  # The card of the step that the reason is about.
    others: Cards = ()  # The cards to mark beside it.
    instead: CardMove | None = None  # The move of the better line that shows the fact.
    explains: int | None = None  # The moves that the fact accounts for, where they can be counted.
    again_at: int | None = None  # The step at which the player did move the card again.

    @property
    def kind(self) -> Kind:
        return _KINDS.get(self.fact, Kind.OTHER)


def reason_for(node: Node, better: Sequence[CardMove], onward: Sequence[CardMove]) -> Explanation:
    """Return why the step that led to *node* is longer than the *better* line."""
    assert node.parent
    step = card_moves(node.parent.position, node.step)
    first = step[0]
    reason = None
    if first.is_aside:
        reason = (
            _need_not_move(node, first, better)
            or _split(first, better, onward)
            or _twice(node, first, better, onward)
            or _in_the_way(node, step, better)
        )
    if reason is None or reason.kind is Kind.OTHER:
        reason = _early(step, better) or reason
    if reason and reason.kind in (Kind.NEEDLESS, Kind.SPLIT, Kind.TWICE):
        spent = [sum(m.card == first.card for m in line) for line in ((*step, *onward), better)]
        return replace(reason, explains=max(1, spent[0] - spent[1]))
    return reason or Explanation(Fact.NONE, first.card)


def obstacle_to(node: Node, win: Sequence[CardMove]) -> Explanation | None:
    """Return what the step that led to *node* took from the *win*, if that is plain."""
    assert node.parent
    step = card_moves(node.parent.position, node.step)
    return (_in_the_way(node, step, win) if step[0].is_aside else None) or _early(step, win)


def as_played(reason: Explanation, again_at: int | None) -> Explanation:
    """Return *reason* with the step at which the player next moved its card aside."""
    return replace(reason, again_at=again_at) if reason.kind is Kind.TWICE else reason


def _asides_with(card: Card, line: Sequence[CardMove]) -> list[CardMove]:
    return [move for move in line if move.is_aside and card in move.cards]


def _picks_up(card: Card, line: Sequence[CardMove]) -> bool:
    return any(move.is_aside and move.card == card for move in line)


def _need_not_move(node: Node, first: CardMove, better: Sequence[CardMove]) -> Explanation | None:
    if _asides_with(first.card, better):
        return None
    source = node.step[0].source
    if source.is_foundation:
        return Explanation(Fact.STAYS_HOME, first.card)
    if first.card in (move.card for move in takewhile(lambda move: not move.is_aside, better)):
        return Explanation(Fact.GOES_HOME, first.card)
    if source.is_cell:
        return Explanation(Fact.STAYS_IN_CELL, first.card)
    assert node.parent
    beneath = node.parent.position[source][: -len(first.cards)][-1:]
    return Explanation(Fact.STAYS if beneath else Fact.STAYS_ALONE, first.card, beneath)


def _split(
    first: CardMove, better: Sequence[CardMove], onward: Sequence[CardMove]
) -> Explanation | None:
    carried = _asides_with(first.card, better)[0]
    if carried.card == first.card or not _asides_with(carried.card, onward):
        return None
    run = carried.cards[: carried.cards.index(first.card) + 1]
    return Explanation(Fact.TOGETHER, first.card, run, carried)


def _twice(
    node: Node, first: CardMove, better: Sequence[CardMove], onward: Sequence[CardMove]
) -> Explanation | None:
    card = first.card
    once, *more = _asides_with(card, better)
    # A ride in a run costs a move only if the better line leaves the run's head where it is.
    moves_again = any(
        move.card == card or not _picks_up(move.card, better) for move in _asides_with(card, onward)
    )
    if once.card != card or _picks_up(card, more) or not moves_again:
        return None
    pile = node.position[node.step[0].target]
    beneath = pile[: pile.index(card)] if card in pile else ()
    going_home = [move.card for move in onward if not move.is_aside]
    blocked = [
        c for c in going_home[: going_home.index(card)] if c in beneath and c.rank < card.rank
    ]
    return Explanation(
        Fact.BLOCKS if blocked else Fact.STOPS, card, tuple(blocked[:_MOST_NAMED]), once
    )


def _in_the_way(
    node: Node, step: Sequence[CardMove], better: Sequence[CardMove]
) -> Explanation | None:
    """Play the better line after the step, and see whether what the step took is what stops it."""
    first, position = step[0], node.position
    gone_home = {move.card for move in step[1:]}
    replaced = next(iter(_asides_with(first.card, better)), None)
    for wanted in better:
        is_replaced = wanted is replaced and wanted.cards == first.cards
        if is_replaced or (wanted.card in gone_home and not wanted.is_aside):
            continue
        move = wanted.in_position(position, node.rules)
        refusal = why_refused(position, node.rules, move) if move else None
        if move is None or refusal:
            return _obstacle(position, first, wanted, refusal)
        if first.card in wanted.cards:
            break
        position = position.after(move)
    return None


def _obstacle(
    position: Position, first: CardMove, wanted: CardMove, refusal: Refusal | None
) -> Explanation | None:
    if first.card in wanted.cards:
        return None
    if isinstance(first.target, Card):
        if wanted.target == first.target:
            return Explanation(Fact.TAKES_PLACE, first.card, (wanted.card, first.target), wanted)
        if wanted.cards[-1] == first.target:
            return Explanation(Fact.COVERS, first.card, wanted.cards, wanted)
    elif first.target is Place.CELL and wanted.target == first.card:
        return Explanation(Fact.TAKES_PLACE, first.card, (wanted.card, first.card), wanted)
    elif refusal in (Refusal.RUN_TOO_LONG, Refusal.NEEDS_DOUBLING):
        return Explanation(Fact.SHORTENS_RUNS, first.card, wanted.cards, wanted)
    elif wanted.target is first.target and any(p[-1:] == wanted.cards[-1:] for p in position):
        fact = Fact.TAKES_CELL if first.target is Place.CELL else Fact.TAKES_COLUMN
        return Explanation(fact, first.card, (wanted.card,), wanted)
    return None


def _early(step: Sequence[CardMove], better: Sequence[CardMove]) -> Explanation | None:
    gone_home = {move.card for move in step if not move.is_aside}
    for move in better:
        if isinstance(move.target, Card) and move.target in gone_home:
            return Explanation(Fact.GOES_EARLY, move.target, (move.card,), move)
    return None
