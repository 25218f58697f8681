import random
from dataclasses import replace

import pytest

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.review import review
from freecell_qt.model.analysis.game_review import GameReview
from freecell_qt.model.exercise.stored import to_practise
from freecell_qt.solver.analysis import Cancel
from tests.support.games import played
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


def test_an_unproven_cost_is_never_practised():
    game = played(5, won=False)
    *_, figures = review(game.node, game.move_count, Knowledge(game.rules), Cancel(), 0)
    assert any(step.cost and not step.is_cost_proven for step in figures.steps)
    assert to_practise(replace(figures, savings=())) == []
