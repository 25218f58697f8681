from datetime import date, timedelta

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from freecell_qt.engine.deals import LAST_DEAL, RANDOM_DEALS, deal, deal_of_the_day, next_deal
from tests.support.boards import C1, C4, C5, C8, cards


@given(st.integers(1, 1_000_000) | st.integers(1, LAST_DEAL))
@example(1)
@example(2**31 - 1)
@example(2**31)
@example(2**32 - 1)
@example(2**32)
@example(LAST_DEAL)
def test_deals_equal_those_of_pysol_cards(number):
    theirs = Game("freecell", number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
    assert list(deal(number)[:8]) == [cards(line) for line in theirs.splitlines()]


def test_the_two_fixed_layouts():
    assert deal(-1)[C1] == cards("AC 3C 5C 7C 9C JC KC")
    assert deal(-1)[C8] == cards("QS TS 8S 6S 4S 2S")
    assert deal(-2)[C4] == cards("AC KC QC JC TC 9C 8C")
    assert deal(-2)[C5] == cards("7S 6S 5S 4S 3S 2S")


@pytest.mark.parametrize("number", [0, -3, LAST_DEAL + 1])
def test_other_numbers_are_refused_with_the_range(number):
    with pytest.raises(ValueError, match="1 to 8589934591"):
        deal(number)


def test_the_next_deal_is_always_a_deal():
    assert [next_deal(n) for n in (-2, -1, 1, 2**31 - 1, LAST_DEAL)] == [-1, 1, 2, 2**31, 1]


def test_the_deal_of_the_day_is_fixed_and_does_not_repeat():
    assert deal_of_the_day(date(2027, 1, 1)) == 295_407
    deals = {deal_of_the_day(date(2027, 1, 1) + timedelta(days)) for days in range(4000)}
    assert len(deals) == 4000
    assert all(number in RANDOM_DEALS for number in deals)
