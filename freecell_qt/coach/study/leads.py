"""How far the better line must be followed for its gain to show, and what that gain is."""

from typing import NamedTuple

from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.rules import Rules, spare_room

_MOST_TOLD = 4  # The asides that one sentence can list.
_MOST_WATCHED = 8
_WITH_NOTHING_TO_SHOW = 3


class Lead(NamedTuple):
    """The start of the better line, and how it is ahead of the other after as many asides."""

    moves: Moves
    cells: int = 0
    columns: int = 0
    home: int = 0

    @property
    def is_ahead(self) -> bool:
        return any(self[1:]) and min(self.cells, self.columns, self.home) >= 0

    @property
    def is_plain(self) -> bool:
        """Whether it gains so much room that a person would have seen it."""
        return self.is_ahead and self.cells + 2 * self.columns >= 2


def lead_of(position: Position, rules: Rules, better: Moves, other: Moves) -> Lead:
    """Return the first few asides of *better* after which it has gained most on *other*."""
    stops, leads = _stops(better)[:_MOST_TOLD], []
    for here, there in zip(stops, _stops(other), strict=False):
        ours, theirs = _room(position, rules, better[:here]), _room(position, rules, other[:there])
        leads.append(Lead(better[:here], *(a - b for a, b in zip(ours, theirs, strict=True))))
    return max(
        (lead for lead in leads if lead.is_ahead),
        key=lambda lead: 2 * lead.cells + 3 * lead.columns + bool(lead.home),
        default=Lead(better[: stops[:_WITH_NOTHING_TO_SHOW][-1]] if stops else better),
    )


def meeting(position: Position, better: Moves, other: Moves) -> Moves:
    """Return the start of *better* that soon comes to a position of *other* in fewer moves."""
    watched = better[: [len(better), *_stops(better)[:_MOST_WATCHED]][-1]]
    turns = {there.shape: turn for turn, there in enumerate(position.along(other), start=1)}
    for turn, here in enumerate(position.along(watched), start=1):
        if turns.get(here.shape, 0) > turn:
            return watched[:turn]
    return ()


def _stops(line: Moves) -> list[int]:
    """Return the length of *line* up to each aside, with the cards that then go home."""
    asides = [turn for turn, move in enumerate(line) if not move.target.is_foundation]
    return [*asides, len(line)][1:]


def _room(position: Position, rules: Rules, moves: Moves) -> tuple[int, int, int]:
    end = position.along(moves)[-1]
    return *spare_room(end, rules), -end.cards_left
