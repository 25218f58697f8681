"""Where the player stands with each numbered deal."""

from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import count
from typing import NamedTuple

from freecell_qt.storage.games import Result
from freecell_qt.storage.history import Summary


class Standing(IntEnum):
    """A deal has the highest that any of its games has reached."""

    UNTRIED = auto()
    UNWINNABLE = auto()
    NOT_YET_WON = auto()
    WITH_HELP = auto()
    WON = auto()
    AT_PAR = auto()


class DealMap(NamedTuple):
    standings: dict[int, Standing]  # Of the deals that she has played.
    to_try_again: list[int]  # Those that she has lost and never won, the latest first.
    at_par: int
    first_not_won: int

    def standing(self, deal: int) -> Standing:
        return self.standings.get(deal, Standing.UNTRIED)


def deal_map_of(games: Sequence[Summary]) -> DealMap:
    """Map *games*, which are oldest first."""
    standings: dict[int, Standing] = {}
    for game in games:
        if game.deal is not None:
            standings[game.deal] = max(_standing(game), standings.get(game.deal, Standing.UNTRIED))
    lost = (game.deal for game in reversed(games) if game.deal and game.result is Result.LOST)
    open_standings = (Standing.UNTRIED, Standing.NOT_YET_WON)
    return DealMap(
        standings,
        to_try_again=list({deal: 0 for deal in lost if standings[deal] is Standing.NOT_YET_WON}),
        at_par=sum(standing is Standing.AT_PAR for standing in standings.values()),
        first_not_won=next(
            deal for deal in count(1) if standings.get(deal, Standing.UNTRIED) in open_standings
        ),
    )


def _standing(game: Summary) -> Standing:
    if game.result is not Result.WON:
        return Standing.UNWINNABLE if game.unwinnable else Standing.NOT_YET_WON
    if game.aided:
        return Standing.WITH_HELP
    return Standing.AT_PAR if game.par and game.move_count <= game.par else Standing.WON
