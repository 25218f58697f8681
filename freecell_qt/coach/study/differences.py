"""Why one way is shorter than another: what happens to the cards that it picks up less often."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Cards, Moves, Position
from freecell_qt.engine.rules import Rules, can_go_home, max_run


class Treatment(Enum):
    """What the better way does with the `cards` of a difference."""

    STAYS = auto()  # It never moves them, and the player brought them back.
    WAITS = auto()  # It sends them home from where they lie, after `move` if they must wait.
    RIDES = auto()  # It takes them along in the run of `move`. The player had the room for that.
    RIDES_WITH_ROOM = auto()  # The same, where the player moved them with too little room for it.
    RIDES_LATER = auto()  # The same, where the player moved them before that run was at hand.
    JOINS = auto()  # It first puts them on the run of `move`, which then takes them along.
    STOPS_LESS = auto()  # It picks them up less often: if there is a `move`, only for that.
    HOLDS = auto()  # It keeps the card down for `move`, where the player had sent it home first.
    STAYS_DOWN = auto()  # It does not send them home, only to take them back as the player did.
    STAYS_HOME = auto()  # It leaves them on their foundations.


_KINDS = {
    Treatment.STAYS: Kind.NEEDLESS,
    Treatment.WAITS: Kind.NEEDLESS,
    Treatment.STAYS_HOME: Kind.NEEDLESS,
    Treatment.RIDES: Kind.SPLIT,
    Treatment.RIDES_LATER: Kind.SPLIT,
    Treatment.JOINS: Kind.SPLIT,
    Treatment.RIDES_WITH_ROOM: Kind.ROOM,
    Treatment.STOPS_LESS: Kind.TWICE,
    Treatment.HOLDS: Kind.EARLY,
    Treatment.STAYS_DOWN: Kind.EARLY,
}


class Difference(NamedTuple):
    treatment: Treatment
    cards: Cards  # In the order in which the player first moved them.
    move: CardMove | None = None  # The move of the better way that shows it.
    played: int = 0  # How often the player picked these cards up.
    better: int = 0  # How often the better way does.

    @property
    def gain(self) -> int:
        return self.played - self.better

    @property
    def kind(self) -> Kind:
        return _KINDS[self.treatment]


def main_difference(position: Position, rules: Rules, played: Moves, better: Moves) -> Difference:
    """Return the difference that accounts for most of the moves by which *better* is shorter."""
    mine, theirs = card_moves(position, played), card_moves(position, better)
    before_each = (position, *position.along(played))
    picked, picked_better = (Counter(move.card for move in line) for line in (mine, theirs))
    groups: defaultdict[tuple[Treatment, CardMove | None], list[Card]] = defaultdict(list)
    for card in picked - picked_better:
        turns = [turn for turn, move in enumerate(mine) if move.card == card and move.is_aside]
        with_it = [move for move in theirs if move.is_aside and card in move.cards]
        is_taken_back = played[turns[0]].source.is_foundation
        if held := _held_for(card, mine[: turns[-1] + 1], theirs):
            groups[Treatment.HOLDS, held].append(card)
        elif CardMove((card,), Place.HOME) in mine[: turns[-1]]:
            groups[Treatment.STAYS_DOWN, None].append(card)
        elif ride := next((move for move in with_it if move.card != card), None):
            there = [before_each[turn] for turn in turns]
            treatment = _sort_of_ride(ride, there, rules) if ride is with_it[0] else Treatment.JOINS
            groups[treatment, ride].append(card)
        elif with_it:
            groups[Treatment.STOPS_LESS, None].append(card)
        elif any(move.card == card for move in theirs):
            groups[Treatment.WAITS, None].append(card)
        else:
            groups[Treatment.STAYS_HOME if is_taken_back else Treatment.STAYS, None].append(card)

    def difference(treatment: Treatment, move: CardMove | None, cards: list[Card]) -> Difference:
        card, *others = cards
        asides = [move for move in theirs if move.card == card and move.is_aside]
        if treatment is Treatment.STOPS_LESS and not others and len(asides) == 1:
            move = asides[0]
        elif treatment is Treatment.WAITS and not others:
            there = before_each[[move.card for move in mine].index(card)]
            if not (can_go_home(there, card) or can_go_home(position, card)):
                move = CardMove((card._replace(rank=card.rank - 1),), Place.HOME)
        counts = (sum(count[card] for card in cards) for count in (picked, picked_better))
        return Difference(treatment, tuple(cards), move, *counts)

    differences = (difference(*key, cards) for key, cards in groups.items())
    return max(differences, key=lambda one: one.gain)


def _held_for(card: Card, mine: Sequence[CardMove], theirs: Sequence[CardMove]) -> CardMove | None:
    """Return a better move that puts a card on one that the player sent home, if it helps *card*.

    Either *card* is that holder, which the player took back, or it is the card to be held.
    """
    gone_home = {move.card for move in mine if not move.is_aside}
    used = {move.target for move in mine if move.card == card}
    for move in theirs:
        is_helped = move.target == card or (move.card == card and move.target not in used)
        if is_helped and move.target in gone_home:
            return move
    return None


def _sort_of_ride(ride: CardMove, there: Sequence[Position], rules: Rules) -> Treatment:
    """*there* has the positions in which the player picked up a card of the run."""
    size = len(ride.cards)
    whole = [position for position in there if any(p[-size:] == ride.cards for p in position)]
    if not whole:
        return Treatment.RIDES_LATER
    position = whole[0]
    move = ride.in_position(position, rules)
    if max_run(position, rules, move.target if move else None) < size:
        return Treatment.RIDES_WITH_ROOM
    return Treatment.RIDES if move else Treatment.RIDES_LATER
