from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_qt.engine.automation import (
    Automation,
    Finish,
    SendHome,
    rising_cards,
    send_cards_home,
)
from freecell_qt.engine.cards import DECK
from freecell_qt.engine.game import Action, Entry, Game, ImpossibleActionError
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import IllegalMoveError, legal_moves
from tests.support.boards import (
    C1,
    C2,
    C3,
    C4,
    CLUBS,
    HEARTS,
    SPADES,
    STANDARD,
    A,
    B,
    any_rules,
    board,
    cards,
    endgame,
    kept_line,
)

UNDO, REDO, RESTART = Entry(Action.UNDO), Entry(Action.REDO), Entry(Action.RESTART)
MANUAL = Automation(Finish.OFF, SendHome.OFF)
SAFELY = Automation(Finish.OFF, SendHome.SAFE)


def play(game, move, automation=MANUAL):
    game.record(Entry(Action.MOVE, game.node.plan(move, automation)))


def test_the_move_count():
    game = Game(board("2S AS 9H", "8C 7D", "9D"), STANDARD)
    counts = []
    play(game, Move(C2, C3, 2))
    counts.append(game.move_count)
    play(game, Move(C1, A), SAFELY)
    for entry in (UNDO, REDO, Entry(Action.AID), RESTART):
        counts.append(game.move_count)
        game.record(entry)
    assert [*counts, game.move_count] == [1, 4, 5, 8, 8, 0]
    assert (game.position, game.can_undo, game.can_redo) == (game.start, False, False)
    assert game.has_moves
    assert game.aided


@pytest.mark.parametrize(
    ("card", "home", "safe", "windows"),
    [
        ("2S", "AS", True, True),
        ("3S", "2S AH AD", True, False),
        ("3S", "2S AH", False, False),
        ("4S", "3S 3H 3D AC", True, True),
        ("5S", "4S 4H 4D AC", False, True),
    ],
)
def test_which_cards_rise(card, home, safe, windows):
    position = board(card, home=home)
    assert bool(rising_cards(position, SendHome.SAFE)[0]) is safe
    assert bool(rising_cards(position, SendHome.WINDOWS)[0]) is windows
    assert not rising_cards(position, SendHome.OFF)[0]


def test_a_card_taken_back_stays_until_the_player_moves_it():
    game = Game(board("3H", "9C", "3D", home="2S"), STANDARD)
    play(game, Move(SPADES, C1), SAFELY)
    play(game, Move(C2, A), SAFELY)
    assert game.position[C1] == cards("3H 2S")
    play(game, Move(C1, C3), SAFELY)
    assert game.position[SPADES] == cards("AS 2S")

    game.record(UNDO)
    resumed = Game(game.start, game.rules, log=game.log)
    assert resumed.node.plan(Move(A, C2), SAFELY) == (Move(A, C2),)


def test_the_finish_waits_for_empty_cells_and_single_runs():
    start = endgame("KS QH", "KH JH", "KD QS", cells="KC")
    game = Game(start, STANDARD)
    play(game, Move(C2, C3), Automation())
    assert game.move_count == 1
    play(game, Move(A, C4), Automation())
    assert (game.is_won, game.move_count) == (True, 9)
    assert len(Game(start, STANDARD).node.plan(Move(C2, C3), Automation(Finish.EARLY))) == 8
    assert len(Game(start, STANDARD).node.plan(Move(C2, C3), MANUAL)) == 1


def test_the_finish_takes_a_card_that_was_taken_back_but_not_at_once():
    game = Game(endgame("KS", "KH"), STANDARD)
    play(game, Move(HEARTS, C1), Automation())
    assert not game.is_won
    play(game, Move(C2, C3), Automation())
    assert game.is_won


def test_a_board_that_qualifies_finishes_after_any_first_move():
    game = Game(endgame("KS QH", "KH"), STANDARD)
    play(game, Move(C1, B), Automation())
    assert game.is_won


def test_send_cards_home_sends_the_safe_ones_or_finishes():
    assert send_cards_home(board("3C 2C AC")) == (Move(C1, CLUBS),) * 2
    assert len(send_cards_home(endgame("KS QS JS", cells="KH"))) == 4


def test_what_cannot_be_played_changes_nothing():
    game = Game(endgame("KS"), STANDARD)
    with pytest.raises(IllegalMoveError):
        game.record(Entry(Action.MOVE, (Move(C1, A), Move(C1, B))))
    for entry in (UNDO, REDO, Entry(Action.HOME)):
        with pytest.raises(ImpossibleActionError):
            game.record(entry)
    assert (game.log, game.position) == ([], game.start)
    play(game, Move(C1, SPADES))
    with pytest.raises(ImpossibleActionError):
        game.record(UNDO)


@given(
    st.integers(1, 10**6),
    any_rules,
    st.builds(Automation, st.sampled_from(Finish), st.sampled_from(SendHome)),
    st.lists(st.integers(0, 99), max_size=60),
)
def test_undo_restores_redo_repeats_and_the_log_tells_all(number, rules, automation, choices):
    game = Game.dealt(number, rules)
    for choice in choices:
        moves, before, count = legal_moves(game.position, rules), game.node, game.move_count
        if choice < 20 or not moves:
            with suppress(ImpossibleActionError):
                game.record((UNDO, UNDO, REDO, RESTART)[choice % 4])
            continue
        play(game, moves[choice % len(moves)], automation)
        after, cost = game.node, game.move_count - count
        game.record(UNDO)
        assert game.node == before
        game.record(REDO)
        assert (game.node, game.move_count) == (after, count + 2 * cost + 1)
        assert sorted(sum(game.position, ())) == list(DECK)
    again = Game(game.start, rules, log=game.log)
    assert (kept_line(again), again.move_count) == (kept_line(game), game.move_count)
