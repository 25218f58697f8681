import random

import pytest

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.model.database import Database
from freecell_qt.model.session import Session
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import IS_COMPILED
from freecell_qt.solver.win_rate import win_rate
from tests.support.boards import STANDARD
from tests.support.player import until_idle


@pytest.mark.skipif(not IS_COMPILED, reason="it plays thousands of games")
@pytest.mark.parametrize(
    ("level", "least", "most"),
    [("easy", 0.75, 1), ("medium", 0.45, 0.745), ("hard", 0.2, 0.445), ("expert", 0, 0.195)],
)
def test_a_deal_by_difficulty_is_won_as_often_as_the_manual_says(
    qapp, request, tmp_path, monkeypatch, level, least, most
):
    monkeypatch.setattr("random.choice", random.Random(1).choice)
    settings = Settings(tmp_path / "preferences.ini")
    settings.update(difficulty=Difficulty(level))
    session = Session(settings, Database(tmp_path / "games.sqlite3"))
    request.addfinalizer(session.close)
    live, dealer = session.model, session.dealer
    for _ in range(3):
        before = live.game
        dealer.deal_at_random()
        until_idle(dealer)
        assert live.game is not before
        assert least <= win_rate(live.game.start, STANDARD) <= most
