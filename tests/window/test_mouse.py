import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QWidget

from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Move
from freecell_qt.preferences.options import Speed
from freecell_qt.solver.analysis import solve
from freecell_qt.table.card_item import Tint
from tests.support.boards import (
    C1,
    C2,
    C3,
    C4,
    C5,
    CLUBS,
    HEARTS,
    SPADES,
    STANDARD,
    A,
    B,
    board,
    cards,
)
from tests.support.player import RIGHT, wait_until

RUN = board("2D 9S 8H 7C", "TD", "8D", "AC 5H", "", "JS", "JC")
TIGHT = board("9S 8H", "5C", "5D", "5H", "", "JS", "JC", cells="KS KH KD KC")


@pytest.mark.parametrize("finish", [True, False])
@pytest.mark.parametrize("way", ["drag", "click_move"])
def test_a_whole_game_is_won_with_the_mouse(launch, finish, way):
    player = launch(617, finish_automatically=finish, speed=Speed.FAST)
    line, played = solve(deal(617), STANDARD).moves, 0
    while not player.model.game.is_won:
        getattr(player, way)(*line[played])
        played += 1
    assert (played < len(line)) is finish
    assert player.move_count == len(line)
    panel = player.window.win_panel
    wait_until(panel.isVisible)
    assert f"{len(line)} moves in 0:" in panel.text
    player.push("Deal 618")
    assert player.window.windowTitle() == "Deal 618 – FreeCell Qt"
    player.check_table()


def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(launch):
    player = launch(RUN)
    mostly_on_the_ten = (player.point(C2) * 2 + player.point(C3)) / 3
    player.lift(C1, to=mostly_on_the_ten)
    lit = player.table.glow
    assert lit.isVisible()
    assert lit.path().boundingRect().contains(player.table.layout.slot(C3))
    player.release(mostly_on_the_ten)
    assert player.position[C3] == cards("8D 7C")
    assert not lit.isVisible()


def test_a_card_dropped_anywhere_on_the_foundations_goes_to_its_own(launch):
    player = launch(board("AC"))
    player.drag(C1, SPADES)
    assert player.position[CLUBS] == cards("AC")


def test_a_refused_drop_glides_back_and_says_why(launch):
    player = launch(RUN, speed=Speed.NORMAL)
    player.settle()
    player.drag(C1, C2)
    assert player.notice.startswith("The 7 of clubs does not go on the 10 of diamonds")
    assert player.table.animator.is_moving
    player.check_table()
    assert (player.position, player.move_count) == (RUN, 0)


@pytest.mark.parametrize("way", ["drag", "click_move", "keys"])
def test_two_cards_cannot_go_to_the_last_empty_column(launch, way):
    player = launch(TIGHT)
    if way == "keys":
        player.keys("Up", "Space", "5")
    else:
        getattr(player, way)(C1, C5, 2)
    assert player.position == TIGHT
    assert player.notice == (
        "Only 1 card can move to an empty column:"
        " one, plus one for each empty cell or other empty column."
    )


def test_a_run_that_needs_doubling_points_to_the_preference(launch):
    player = launch(board("9S 8H 7C 6D", "TD", "5D", "", "", "JS", "JC", cells="KS KH KD KC"))
    assert player.window.status.limit.text().count("</b>") == 2
    player.drag(C1, C2, 4)
    assert "Only 3 cards can move now" in player.notice
    assert "“Like Windows”, in Preferences" in player.notice


def test_a_buried_card_cannot_be_dragged(launch):
    player = launch(RUN)
    player.drag(C1, C5, 4)
    assert player.notice.startswith("The 2 of diamonds is covered")
    assert player.position == RUN


def test_a_double_click_prefers_the_foundation_and_moves_one_card(launch):
    player = launch(board("3S 2S", "3H", home="AS"))
    player.double_click(C1)
    assert (player.position[SPADES], player.position[C1]) == (cards("AS 2S"), cards("3S"))
    assert player.view.hand.grip is None


def test_a_double_click_falls_back_on_a_cell_unless_told_not_to(launch):
    player = launch(RUN)
    player.double_click(C2)
    assert player.position[A] == cards("TD")
    player.prefer(double_click_to_cell=False)
    player.double_click(C3)
    assert (player.move_count, player.notice) == (
        1,
        "The 8 of diamonds must wait for the ace of diamonds.",
    )


@pytest.mark.parametrize("clicked", [1, 2, 3])
@pytest.mark.parametrize(
    ("target", "landed"), [(C2, "TD 9S 8H 7C"), (C3, "8D 7C"), (A, "7C")], ids=str
)
def test_a_click_on_any_card_of_a_run_moves_the_part_that_fits(launch, clicked, target, landed):
    player = launch(RUN)
    player.click_move(C1, target, clicked)
    assert (player.position[target], player.move_count) == (cards(landed), 1)


@pytest.mark.parametrize("clicked", [1, 2, 3])
def test_an_empty_column_takes_the_run_from_the_clicked_card(launch, clicked):
    player = launch(RUN)
    player.click_move(C1, C5, clicked)
    assert player.position[C5] == RUN[C1][-clicked:]


def test_a_drag_moves_only_what_is_carried_and_a_refusal_names_the_clicked_card(launch):
    player = launch(RUN)
    player.drag(C1, C2)
    player.click_move(C1, C4, 2)
    assert player.notice.startswith("The 8 of hearts does not go on the 5 of hearts")
    assert player.position == RUN


def test_a_double_click_plays_a_run_to_its_best_place_or_says_why_not(launch):
    player = launch(RUN)
    player.double_click(C1, player.point(C1, 3))
    assert (player.position[C2], player.move_count) == (cards("TD 9S 8H 7C"), 1)
    player = launch(TIGHT)
    player.double_click(C1, player.point(C1, 2))
    assert player.notice.startswith("Only 1 card can move to an empty column")
    player = launch(board("9S 8H", "5C", "5D", "5H", "5S", "JS", "JC"))
    player.double_click(C1, player.point(C1, 2))
    assert (player.notice, player.move_count) == ("The 9 of spades has nowhere to go.", 0)


def test_resting_on_a_foundation_outlines_the_card_that_it_needs(launch):
    player = launch(board("3S 9D", "2S", home="AS"))

    def outlined():
        return tuple(card for card, item in player.table.cards.items() if item.tint is Tint.NEEDED)

    player.glide(player.point(HEARTS))
    wait_until(lambda: outlined() == cards("AH"))
    player.glide(player.point(SPADES))
    wait_until(lambda: outlined() == cards("2S"))
    player.drag(C2, SPADES)
    player.glide(player.point(SPADES) + QPoint(1, 1))
    wait_until(lambda: outlined() == cards("3S"))
    player.glide(player.window.menuBar().geometry().center())
    assert outlined() == ()
    player.keys("Left")
    assert outlined() == cards("3S")
    assert not player.model.game.aided


def test_a_quick_second_click_on_the_target_is_no_double_click(launch):
    player = launch(RUN)
    player.click(C1)
    player.double_click(C3, player.point(C3) + QPoint(0, 60))
    assert (player.position[C3], player.move_count) == (cards("8D 7C"), 1)
    assert player.view.hand.grip is None


def test_one_click_plays_a_card_once_even_if_doubled(launch):
    player = launch(board("3S 2S", "9S 8H", "TD", home="AS"), one_click=True)
    player.double_click(C1)
    player.click(C2, 2)
    assert (player.position[C1], player.position[C3]) == (cards("3S"), cards("TD 9S 8H"))


def test_a_click_marks_a_run_and_a_click_on_the_table_lets_go(launch):
    player = launch(RUN)
    player.click(C1, 2)
    picked = {card for card, item in player.table.cards.items() if item.tint is Tint.PICKED}
    assert picked == set(cards("8H 7C"))
    player.press(player.bare_table)
    player.release(player.bare_table)
    assert not any(item.tint for item in player.table.cards.values())


def test_the_right_button(launch):
    player = launch(RUN)
    player.click(C1, button=RIGHT)
    player.click(C4, button=RIGHT)
    assert (player.position[C3], player.position[A]) == (cards("8D 7C"), cards("5H"))

    covered, on_it = (player.table.cards[card] for card in cards("2D 9S"))
    player.press(player.point(C1, 3), RIGHT)
    assert covered.zValue() > on_it.zValue()
    player.release(player.point(C1, 3), RIGHT)
    player.check_table()

    for _ in range(2):
        player.press(player.bare_table, RIGHT)
        player.release(player.bare_table, RIGHT)
    assert (player.position[CLUBS], player.move_count) == (cards("AC"), 3)
    assert player.notice == "No card can safely go home now."


@pytest.mark.parametrize("way", ["drag", "click_move", "keys"])
def test_an_uncovered_ace_rises_and_undo_gets_past_it(launch, way):
    player = launch(RUN, send_home=SendHome.SAFE)
    if way == "keys":
        player.type("4a")
    else:
        getattr(player, way)(C4, A)
    risen = player.position
    assert (risen[CLUBS], player.move_count) == (cards("AC"), 2)
    player.keys("Ctrl+Z")
    assert (player.position, player.move_count) == (RUN, 3)
    player.keys("Ctrl+Y")
    assert (player.position, player.move_count) == (risen, 5)


def test_a_card_shown_whole_goes_back_whatever_the_other_button_does(launch):
    player = launch(RUN)
    player.press(player.point(C1, 3), RIGHT)
    player.press(player.bare_table)
    player.release(player.bare_table, RIGHT)
    player.release(player.bare_table)
    player.check_table()


def test_a_two_taken_back_onto_a_three_stays(launch):
    player = launch(board("3S", "9C", home="2H"), send_home=SendHome.WINDOWS)
    player.drag(HEARTS, C1)
    player.drag(C2, A)
    assert player.position[C1] == cards("3S 2H")


def switch_windows(player):
    other = QWidget()
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    other.close()
    player.focused_window()


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.keys("Esc"),
        lambda player: player.keys("Ctrl+Z"),
        lambda player: (player.window.resize(900, 600), player.settle()),
        lambda player: player.click(C2, button=RIGHT),
        switch_windows,
    ],
    ids=["escape", "undo", "resize", "right button", "another window"],
)
def test_an_interrupted_drag_ends_cleanly(launch, interrupt):
    player = launch(RUN, speed=Speed.SLOW)
    player.drag(C4, B)
    player.lift(C1, to=player.point(C3))
    interrupt(player)
    player.release(player.point(C3))
    assert player.position[C3] == cards("8D")
    player.check_table(landed=False)
    player.drag(C1, C3)
    assert player.position[C3] == cards("8D 7C")


def test_a_picked_card_stays_picked_when_the_table_changes_its_size(launch):
    player = launch(RUN)
    player.click(C1)
    player.window.resize(900, 600)
    player.settle()
    player.click(C3)
    assert player.position[C3] == cards("8D 7C")
    player.check_table()


def test_a_card_grabbed_in_flight_and_dropped_outside_goes_back(launch):
    player = launch(RUN, speed=Speed.SLOW)
    player.drag(C1, C3)
    assert player.table.animator.is_moving
    player.lift(C3, to=QPoint(-300, -300))
    player.release(QPoint(-300, -300))
    assert (player.move_count, player.notice) == (1, "")
    player.check_table()


def test_a_run_that_was_split_is_not_remembered(launch):
    player = launch(RUN)
    player.lift(C1, 3, to=player.point(C2))
    player.keys("Esc")
    player.release(player.point(C2))
    player.drag(C1, C3)
    player.drag(C1, A)
    assert player.position == RUN.after(Move(C1, C3)).after(Move(C1, A))


def test_a_small_slip_of_the_mouse_is_no_move(launch):
    player = launch(board("7C", "8D"))
    slip = player.point(C1) + QPointF(player.table.layout.card.width() * 0.35, 0).toPoint()
    player.lift(C1, to=slip)
    player.release(slip)
    assert player.move_count == 0
