import pytest

from freecell_qt.engine.automation import Automation, Finish
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Rules
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.mode import State
from tests.support.boards import C1, C2, STANDARD, A, B, endgame


@pytest.mark.parametrize(
    ("studied", "runs"),
    [
        (lambda live: Game.dealt(617, Rules(cell_count=2)), True),
        (lambda live: Game(live.position, STANDARD), True),
        (lambda live: Game.dealt(1, STANDARD), False),
    ],
    ids=["its deal", "its board", "another deal"],
)
def test_the_clock_runs_while_the_live_cards_are_on_show(live, mode, studied, runs):
    live.play(Move(C1, A))
    mode.study(GameModel(studied(live), live))
    assert live.clock.is_running is runs
    mode.play()
    assert live.clock.is_running


def test_the_clock_stands_as_long_as_any_reason_holds(live, mode):
    live.play(Move(C1, A))
    mode.pause()
    mode.set_window_away(True)
    mode.play()
    assert not live.clock.is_running
    mode.set_window_away(False)
    assert live.clock.is_running


def test_only_the_shown_model_is_heard(live, mode):
    other, heard = GameModel(Game.dealt(1, STANDARD), live), []
    mode.changed.connect(lambda change: heard.append(change.frames[-1]))
    mode.study(other)
    live.play(Move(C1, A))
    other.play(Move(C2, B))
    expected = [other.game.start, other.position, live.position]
    mode.play()
    other.undo()
    assert heard == expected


def test_a_win_ends_a_pause_and_cannot_be_paused(live, mode):
    live.set_automation(Automation(Finish.OFF))
    live.begin(endgame("KS"))
    mode.pause()
    assert not mode.takes_moves
    live.set_automation(Automation(Finish.EARLY))
    mode.pause()
    assert (live.game.is_won, mode.state) == (True, State.PLAYING)
