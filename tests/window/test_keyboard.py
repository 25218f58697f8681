import pytest
from PySide6.QtWidgets import QApplication

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS
from freecell_qt.engine.shortcuts import implied_move
from freecell_qt.solver.analysis import short_line
from tests.support.boards import C1, C2, C3, C5, CLUBS, HEARTS, STANDARD, A, D, board, cards
from tests.support.player import turn_loop, wait_until
from tests.support.studies import START

RUN = board("2D 9S 8H 7C 6D", "TD", "8D", "5H", "", "JS", "JC", cells="KS", home="2H")
RING = CELLS + FOUNDATIONS + COLUMNS


def cards_to_leave(player, move):
    return implied_move(player.position, STANDARD, move.source, move.target).size - move.size


def test_a_game_is_won_by_the_arrows_alone(launch):
    player = launch(5)

    def walk_to(pile):
        steps = (RING.index(pile) - RING.index(player.view.keyboard.pile) + 8) % 16 - 8
        player.keys(*["Right" if steps > 0 else "Left"] * abs(steps))
        assert QApplication.focusWidget() is player.view.buttons[pile]

    for move in short_line(deal(5), STANDARD).moves:
        if not player.model.game.is_won:
            walk_to(move.source)
            player.keys("Space")
            walk_to(move.target)
            player.keys(*["Down"] * cards_to_leave(player, move), "Return")
    assert player.model.game.is_won


@pytest.mark.parametrize("digits", ["12345678", "&é\"'(-è_", "&é\"'(§è!"])
def test_a_game_is_won_by_typed_notation(launch, digits):
    player = launch(3)
    keys = dict(zip("12345678abcdh", digits + "aBcDh", strict=True))
    for move in short_line(deal(3), STANDARD).moves:
        if not player.model.game.is_won:
            player.type(keys[move.source.letter])
            player.keys(*["Down"] * cards_to_leave(player, move))
            player.type(keys[move.target.letter])
    assert player.model.game.is_won


def test_a_typed_move_onto_a_card_takes_the_run_that_fits(launch):
    player = launch(RUN)
    player.type("13")
    assert player.position[C3] == cards("8D 7C 6D")


@pytest.mark.parametrize(("downs", "moved"), [(0, "9S 8H 7C 6D"), (2, "7C 6D"), (9, "6D")])
def test_each_down_leaves_one_more_card_behind(launch, downs, moved):
    player = launch(RUN)
    player.keys("1", *["Down"] * downs)
    assert player.view.hand.cards == cards(moved)
    player.keys("5")
    assert player.position[C5] == cards(moved)


def test_up_and_down_reach_both_rows_and_a_card_can_be_taken_back(launch):
    player = launch(board("3S", "9C", "9D", "9H", "9S", home="2H"))
    player.keys("Up")
    assert player.view.keyboard.pile == A
    player.keys("Right", "Right", "Right", "Right", "Space", "Down")
    assert player.view.keyboard.pile == C5
    player.keys("1")
    assert (player.position[C1], player.position[HEARTS]) == (cards("3S 2H"), cards("AH"))


def test_escape_and_the_same_key_put_the_cards_back(launch):
    player = launch(RUN)
    player.keys("1", "Esc", "2", "2", "H")
    assert (player.view.hand.grip, player.move_count) == (None, 0)


def test_the_cursor_and_the_keys_show_only_while_the_keyboard_is_in_use(launch):
    player = launch(RUN, cells=3)
    marks = [player.table.cursor, *player.table.key_caps]
    assert not any(mark.isVisible() for mark in marks)
    player.keys("Right")
    assert [mark.pile for mark in marks if not mark.isVisible()] == [D]
    assert player.table.cursor.boundingRect().contains(player.table.layout.slot(C2))
    player.click(C1)
    assert not any(mark.isVisible() for mark in marks)


@pytest.fixture
def heard(monkeypatch):
    """Return the list of all that is announced to a screen reader."""
    words = []
    monkeypatch.setattr("PySide6.QtGui.QAccessibleAnnouncementEvent", lambda _, text: text)
    monkeypatch.setattr("PySide6.QtGui.QAccessible.updateAccessibility", words.append)
    return words


def test_the_banner_of_the_start_is_spoken_once_the_window_is_active(launch, heard):
    player = launch(1)
    wait_until(lambda: heard)
    player.keys("Ctrl+,")
    wait_until(lambda: not player.window.isActiveWindow())
    player.keys("Esc")
    player.window.activateWindow()
    wait_until(player.window.isActiveWindow)
    turn_loop()
    assert heard == ["Welcome! New to FreeCell? The rules take five minutes."]


def test_the_offer_to_finish_is_spoken_after_the_move_that_brought_it(launch, heard):
    player = launch(START, finish_automatically=False)
    player.type("1a")
    assert heard[-2:] == ["The king of spades to free cell A.", "Every card can now go home."]


@pytest.mark.parametrize(
    ("key", "options", "said"),
    [
        ("1", {}, "the 5 of diamonds. Possible moves: onto the 6 of clubs (2)."),
        ("2", {}, "the 6 of clubs. No move is possible."),
        ("1", {"show_targets": False}, "the 5 of diamonds"),
    ],
)
def test_a_screen_reader_hears_where_a_picked_card_can_go(launch, heard, key, options, said):
    columns = "5D", "6C", "9C", "9D", "9H", "9S", "JC"
    player = launch(board(*columns, cells="KS KH KD KC"), **options)
    player.type(key)
    assert heard[-1] == f"Picked up: {said}"


def test_a_screen_reader_finds_names_cards_and_actions(launch, heard):
    player = launch(board("5D AC", "TD"))
    wait_until(lambda: heard)
    heard.clear()
    buttons = player.view.buttons
    assert buttons[C1].accessibleName() == "Column 1"
    assert buttons[C1].accessibleDescription() == "5 of diamonds, ace of clubs"
    for pile in (C1, HEARTS, C1, C2):
        buttons[pile].click()
    player.keys("Ctrl+Z")
    assert heard == [
        "Picked up: the ace of clubs."
        " Possible moves: to an empty column, to a free cell, to its foundation.",
        "The ace of clubs to its foundation.",
        "Picked up: the 5 of diamonds. Possible moves: to an empty column, to a free cell.",
        "The 5 of diamonds does not go on the 10 of diamonds:"
        " cards go down by one, red and black in turn.",
        "Undone: the ace of clubs to its foundation.",
        "Each undo counts as a move.",
    ]
    assert buttons[CLUBS].accessibleDescription() == "empty"
