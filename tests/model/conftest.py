import pytest

from freecell_qt.engine.game import Game
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.mode import Mode
from freecell_qt.support.worker import Worker
from tests.support.boards import STANDARD
from tests.support.player import turn_loop


@pytest.fixture
def live(qapp):
    """The live game on deal 617, with no window. Whatever a test builds on it is its child."""
    model = GameModel(Game.dealt(617, STANDARD))
    yield model
    for worker in model.findChildren(Worker):
        worker.close()
    model.deleteLater()
    turn_loop()


@pytest.fixture
def mode(live):
    return Mode(live, live)
