from tests.support.games import played, store, stored_facts
from tests.support.player import wait_until


def test_the_difficulty_is_shown_remembered_and_no_aid_and_can_be_hidden(launch):
    player = launch(617, size=(640, 480))
    wait_until(player.window.status.difficulty.isVisible)
    assert not player.model.game.aided
    player = launch()
    label = player.window.status.difficulty
    assert (label.text(), label.isVisible()) == ("Expert", True)
    player.prefer(show_difficulty=False)
    assert not label.isVisible()


def test_another_deal_never_shows_the_last_ones_difficulty(launch):
    player = launch(2)
    label = player.window.status.difficulty
    wait_until(lambda: label.text() == "Medium")
    player.keys("Ctrl+Shift+N")
    assert not label.isVisible()
    wait_until(lambda: label.text() == "Easy")


def test_earlier_games_are_rated_too_and_a_lost_deal_has_no_level(launch):
    store(played(3))
    player = launch(11982)
    player.until_analysed()
    assert (stored_facts(3).difficulty, stored_facts(11982).difficulty) == ("easy", None)
    assert not player.window.status.difficulty.isVisible()
