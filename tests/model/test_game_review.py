import random

import pytest

from freecell_qt.model.analysis.game_review import GameReview
from freecell_qt.solver.analysis import Cancel
from tests.support.studies import wandering_game


@pytest.mark.parametrize("seed", range(8))
def test_a_stored_review_comes_back_with_the_same_figures_and_reasons(seed):
    game = wandering_game(random.Random(seed))
    first, second = GameReview(game), GameReview(game)
    for report in first.work(Cancel()):
        first.take(report)
    second.restore(first.news_to_store()[0])

    def told(review):
        return [(s.needed, s.is_proven, s.cost, s.reason, s.better) for s in review.figures.steps]

    assert (told(second), second.figures.savings) == (told(first), first.figures.savings)
    assert second.is_final
    assert second.news_to_store() is None
