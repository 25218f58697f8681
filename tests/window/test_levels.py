"""A new player's easy deals, and the offers of another level."""

import pytest

from freecell_qt.coach.difficulty import EASIEST_DEALS, RATER, Difficulty, rate
from freecell_qt.engine.deals import deal
from freecell_qt.solver.analysis import IS_COMPILED, Verdict, solve
from freecell_qt.solver.win_rate import win_rate
from freecell_qt.storage.deal_facts import DealFacts
from tests.support.boards import STANDARD
from tests.support.choosing import choose_a_game
from tests.support.games import played, store, store_facts
from tests.support.player import click_widget, wait_until, words_in


def chosen(player):
    return player.session.settings.preferences.difficulty


def dealt_by(player, button):
    """Push *button*, and return the level of the deal that comes."""
    before = player.model.game
    player.push(button)
    wait_until(lambda: player.model.game is not before)
    return rate(player.position, STANDARD).difficulty


def win_once_rated(player):
    wait_until(lambda: player.session.facts.live.difficulty)
    for move in solve(player.position, STANDARD).moves:
        if not player.model.game.is_won:
            player.model.play(move)
    player.until_idle(player.session.history)
    return words_in(player.window.win_panel)


def lose(player):
    player.type("1a")
    dealt_by(player, "New")
    return player.notice


@pytest.mark.skipif(not IS_COMPILED, reason="it plays thousands of games")
def test_the_easiest_deals_are_nearly_always_won():
    assert min(win_rate(deal(number), STANDARD) for number in EASIEST_DEALS) >= 0.99


def test_after_the_lessons_a_win_is_not_called_the_very_first(launch):
    player = launch()
    player.session.course.note_finished("first-game")
    assert win_once_rated(player).startswith("You won!\nYour first win outside the lessons!")


def test_a_new_players_deals_are_easy_and_the_first_win_offers_the_next_level(launch):
    player = launch()
    assert player.model.game.deal in EASIEST_DEALS
    assert dealt_by(player, "New") == "easy"
    words = win_once_rated(player)
    assert words.startswith("You won!\nYour first win!")
    assert "Ready for the next level?" in words
    assert (dealt_by(player, "Try medium"), chosen(player)) == ("medium", "medium")
    words = win_once_rated(player)
    assert words.startswith("You won!\nYour first medium win!\n2 wins in a row")
    assert "next level" not in words


def test_a_new_player_who_chooses_any_keeps_it(launch):
    click_widget(choose_a_game(launch()).levels[Difficulty.ANY])
    assert chosen(launch()) == "any"


def test_a_level_that_was_chosen_before_the_first_start_is_kept(launch):
    assert chosen(launch(difficulty=Difficulty.HARD)) == "hard"


def test_a_player_with_stored_games_keeps_any(launch):
    store(played(1, won=False))
    assert chosen(launch()) == "any"


@pytest.mark.parametrize("aided", [False, True])
def test_the_third_win_without_help_at_a_level_offers_the_next(launch, aided):
    store(played(2), played(2, aided=aided))
    store_facts(2, DealFacts(Verdict.WINNABLE, rater=RATER, level="medium"))
    player = launch(1, difficulty=Difficulty.MEDIUM)
    dealt_by(player, "New")
    assert ("next level" in win_once_rated(player)) is not aided
    if not aided:
        assert dealt_by(player, "Try hard") == "hard"


def test_the_second_loss_in_a_row_offers_an_easier_level_once(launch):
    player = launch(difficulty=Difficulty.HARD, ask_before_leaving=False)
    player.until_idle(player.session.dealer)
    assert "easier" not in lose(player)
    assert "Would you like an easier deal?" in lose(player)
    assert (dealt_by(player, "Try medium"), chosen(player)) == ("medium", "medium")
    assert "easier" not in lose(player)


def test_two_losses_at_easy_offer_one_of_the_easiest_that_was_not_played(launch):
    player = launch(ask_before_leaving=False)
    first = player.model.game.deal
    lose(player)
    lose(player)
    dealt_by(player, "Try one of the easiest")
    assert player.model.game.deal in set(EASIEST_DEALS) - {first}
