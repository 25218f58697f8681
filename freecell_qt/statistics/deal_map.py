"""Where the player stands with each numbered deal."""

from collections.abc import Iterable
from enum import IntEnum, auto
from itertools import count, islice

from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary

_MOST_TO_TRY_AGAIN = 500


class DealResult(IntEnum):
    """A deal has the highest that any of its games has reached."""

    UNWINNABLE = auto()
    NOT_YET_WON = auto()
    WITH_HELP = auto()
    WON = auto()
    AT_PAR = auto()


def result_of(game: Summary) -> DealResult:
    if game.result is not Result.WON:
        return DealResult.UNWINNABLE if game.unwinnable else DealResult.NOT_YET_WON
    if game.aided:
        return DealResult.WITH_HELP
    return DealResult.AT_PAR if game.par and game.move_count <= game.par else DealResult.WON


def deal_results(games: Iterable[Summary]) -> dict[int | None, DealResult]:
    return {game.deal: result_of(game) for game in sorted(games, key=result_of)}


class OpenDeals:
    """The deals that are still to be won, under any rules."""

    def __init__(self) -> None:
        self._closed: set[int] = set()  # Won, or proven lost.
        self._lost: list[int] = []

    def add(self, game: Summary) -> None:
        if game.deal and (game.result is Result.WON or game.unwinnable):
            self._closed.add(game.deal)
        elif game.deal and game.result is Result.LOST:
            self._lost.append(game.deal)

    def first(self) -> int:
        return next(deal for deal in count(1) if deal not in self._closed)

    def to_try_again(self) -> list[int]:
        """Return those that were lost, the latest first."""
        lost = (deal for deal in reversed(self._lost) if deal > 0 and deal not in self._closed)
        return list(islice(dict.fromkeys(lost), _MOST_TO_TRY_AGAIN))
