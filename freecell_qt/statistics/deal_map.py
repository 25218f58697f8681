"""Where the player stands with each numbered deal."""

from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import count
from typing import NamedTuple

from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary


class DealResult(IntEnum):
    """A deal has the highest that any of its games has reached."""

    UNTRIED = auto()
    UNWINNABLE = auto()
    NOT_YET_WON = auto()
    WITH_HELP = auto()
    WON = auto()
    AT_PAR = auto()


class DealMap(NamedTuple):
    standings: dict[int, DealResult]  # Of the deals that were played.
    to_try_again: list[int]  # Those that were lost and never won, the latest first.
    at_par: int
    first_not_won: int

    def standing(self, deal: int) -> DealResult:
        return self.standings.get(deal, DealResult.UNTRIED)


def deal_map_of(games: Sequence[Summary]) -> DealMap:
    """Map *games*, which are oldest first."""
    standings: dict[int, DealResult] = {}
    for game in games:
        if game.deal is not None:
            standings[game.deal] = max(
                _standing(game), standings.get(game.deal, DealResult.UNTRIED)
            )
    lost = (game.deal for game in reversed(games) if game.deal and game.result is Result.LOST)
    open_standings = (DealResult.UNTRIED, DealResult.NOT_YET_WON)
    return DealMap(
        standings,
        to_try_again=list({deal: 0 for deal in lost if standings[deal] is DealResult.NOT_YET_WON}),
        at_par=sum(standing is DealResult.AT_PAR for standing in standings.values()),
        first_not_won=next(
            deal for deal in count(1) if standings.get(deal, DealResult.UNTRIED) in open_standings
        ),
    )


def _standing(game: Summary) -> DealResult:
    if game.result is not Result.WON:
        return DealResult.UNWINNABLE if game.unwinnable else DealResult.NOT_YET_WON
    if game.aided:
        return DealResult.WITH_HELP
    return DealResult.AT_PAR if game.par and game.move_count <= game.par else DealResult.WON
