"""Each thing that the exact search concludes on its way, against searches that prune nothing.

A wrong step seldom changes a length, as most positions have many shortest wins. So these tests look
into the interpreted search, which `test_interpreted.py` ties to the compiled one.
"""

from math import inf

import pytest

from freecell_qt.engine.rules import play_all
from freecell_qt.solver.search import exact
from freecell_qt.solver.search.bound import asides_in
from freecell_qt.solver.search.card_sets import INDEX_OF_CARD
from freecell_qt.solver.search.line import line_of_macros
from freecell_qt.solver.search.macros import asides_of
from tests.solver.plain import cramped_endgame
from tests.solver.plain_shortest import best_orders, fewest_moves

SHORT_OF_ROOM = [2054, 2291, 567, 602, 271, 5497]
WITH_A_TAKE_BACK = [14208, 39630, 43635, 53873, 11798]
# In these, a macro would be skipped wrongly if one of the conditions for that were left out.
NEAR_MISSES = [52, 61, 142]
# In these, a jam would be seen wrongly if one kind of move were left out of the easier game.
NEAR_JAMS = [17, 18, 35, 661]


class WatchedSearch(exact.Exact):
    """Runs to its end, and notes each claim with the position that it is about."""

    def __init__(self, position, rules):
        super().__init__(position, rules)
        self.estimates, self.results, self.unplayed = set(), {}, {}
        self.jammed = {}
        self.aim(position, 0)
        self.beat(position.cards_left + 20)
        while not self.is_over:
            self.advance(100, 10**9)

    def _open(self, level, parent):
        path = self._path_to(level)
        here = self._after(path)
        self.estimates.add((here, level.estimate))
        level.failed_count = 0
        super()._open(level, parent)
        if level.is_open and (result := self.table.result_at(level.node)):
            self.results[here] = result
        for macro in level.failed[: level.failed_count]:
            self.unplayed[self._after([*path, macro])] = level.asides - asides_of(macro)

    def _is_jammed(self, level):
        if is_jammed := super()._is_jammed(level):
            self.jammed[self._after(self._path_to(level))] = level.asides
        return is_jammed

    def _path_to(self, level):
        return [one.macro for one in self.levels[2 : self.levels.index(level) + 1]]

    def _after(self, macros):
        return play_all(
            self.position, self.rules, line_of_macros(macros, self.start, self.position)
        )


def cards_in(word):
    return {card for card, index in INDEX_OF_CARD.items() if word >> index & 1}


@pytest.mark.parametrize("seed", [*SHORT_OF_ROOM, *WITH_A_TAKE_BACK, *NEAR_MISSES, 425, 3223])
def test_no_macro_that_is_skipped_could_have_won(seed):
    position, rules = cramped_endgame(seed)
    unplayed = WatchedSearch(position, rules).unplayed
    assert unplayed
    for after, asides in unplayed.items():
        assert fewest_moves(after, rules, most_asides=asides) == inf


@pytest.mark.parametrize("seed", SHORT_OF_ROOM + WITH_A_TAKE_BACK + NEAR_JAMS)
def test_no_jammed_position_could_have_won(seed):
    position, rules = cramped_endgame(seed)
    jammed = WatchedSearch(position, rules).jammed
    assert jammed
    for here, asides in jammed.items():
        assert fewest_moves(here, rules, most_asides=asides) == inf


@pytest.mark.parametrize("seed", SHORT_OF_ROOM + WITH_A_TAKE_BACK)
def test_estimates_and_bounds_agree_with_all_the_orders(seed):
    search = WatchedSearch(*cramped_endgame(seed))
    assert search.results
    for position, estimate in search.estimates:
        price, helpful = best_orders(position)
        assert asides_in(estimate) <= price
        assert asides_in(estimate) < price or helpful <= cards_in(estimate)
        if result := search.results.get(position):
            assert (asides_in(result), cards_in(result)) == (price, helpful)
