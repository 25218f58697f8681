"""Slips, slow double-clicks and bounces, by mouse and by touch."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QGuiApplication, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QPushButton

from freecell_qt.engine.deals import deal
from freecell_qt.engine.shortcuts import best_move, home_or_cell
from freecell_qt.preferences.options import CLASSIC_WINDOWS
from freecell_qt.solver.analysis import solve
from tests.support.boards import C1, C2, C3, C4, C5, STANDARD, A, board, cards
from tests.support.hands import Finger, Mouse, touch_screen
from tests.support.player import PLAIN, RIGHT

RUN = board("2D 9S 8H 7C", "TD", "8D", "AC 5H", "", "JS", "JC")
ROW = board("4S 3S 2S", "9C", home="AS")  # Each card that goes home uncovers another that can.


@pytest.fixture(params=[Mouse, Finger])
def pointer(request, launch):
    """Return a function that starts a game, and gives the mouse or the finger that plays it."""
    return lambda what, **options: request.param(launch(what, **options))


def held(hand):
    return hand.player.view.hand.cards


class Unsteady:
    """Plays a move by any gesture that means it, with slips, bounces and a click too many."""

    def __init__(self, hand, seed):
        self.hand, self.player, self.dice = hand, hand.player, Random(seed)
        self.used = set()

    def scatter(self, most):
        return QPoint(self.dice.randint(-most, most), self.dice.randint(-most, most))

    def click(self, point, after=None):
        dice = self.dice
        after = after or dice.randint(900, 3000)
        point += self.scatter(4)
        self.hand.click(point, after=after, held=dice.randint(50, 500), slip=self.scatter(18))
        if dice.random() < 0.2:
            self.hand.click(point, after=dice.randint(5, 30), held=dice.randint(5, 60))

    def clicks(self, point, count):
        gap = self.dice.randint(60, 750)
        for index in range(count):
            self.click(point, gap if index else None)

    def play(self, move):
        player, dice = self.player, self.dice
        source, target = self.hand.spot(move.source, move.size), self.hand.spot(move.target)
        position, rules = player.position, player.model.rules
        best = best_move(position, rules, move.source, move.size)
        doubled = best if move.size > 1 else home_or_cell(position, rules, move.source)
        if player.table.preferences.one_click:
            quick = ["one click"] * 3 * (move == best)
        else:
            quick = ["two piles"] + ["double-click"] * 2 * (move == doubled)
        way = dice.choice(["drag", *([] if move.source.is_foundation else quick)])
        self.used.add(way)
        if dice.random() < 0.2:  # The player thinks again, and brings the cards back.
            self.hand.stroke(source, target, source + self.scatter(4))
            self.click(source)
            assert (player.position, held(self.hand)) == (position, ())
        if way == "drag":
            end = target + self.scatter(20)
            self.hand.stroke(source + self.scatter(4), (source + target) / 2, end)
            if dice.random() < 0.3:
                self.hand.click(end, after=dice.randint(5, 200))
        elif way == "two piles":
            self.click(source)
            self.clicks(target, dice.choice([1, 1, 2]))
        else:
            self.clicks(source, dice.choice([1, 2, 3] if way == "one click" else [2, 2, 3]))


@pytest.mark.parametrize(
    ("number", "size", "one_click"),
    [(617, (640, 480), False), (1941, (1366, 768), False), (5, (640, 480), True)],
)
def test_no_move_of_a_whole_game_is_lost_or_added(pointer, number, size, one_click):
    hand = pointer(number, size=size, one_click=one_click, finish_automatically=False)
    player, unsteady = hand.player, Unsteady(hand, f"{number} {type(hand).__name__}")
    player.window.banner.end_welcome()
    player.settle()
    position = deal(number)
    for count, move in enumerate(solve(position, STANDARD).moves, 1):
        unsteady.play(move)
        position = position.after(move)
        assert (player.position, player.move_count, held(hand)) == (position, count, ()), move
    assert player.model.game.is_won
    assert len(unsteady.used) == (2 if one_click else 3)


@pytest.mark.parametrize("slip", [QPoint(10, 0), QPoint(0, -10), QPoint(-25, 25)], ids=str)
def test_a_click_that_slips_is_a_click_on_the_card_and_on_its_target(pointer, slip):
    hand = pointer(RUN)
    hand.click(hand.player.point(C1), slip=slip)
    assert held(hand) == cards("7C")
    hand.click(hand.player.point(C3), slip=slip)
    hand.click(hand.spot(C1), slip=slip)
    hand.click(hand.spot(C2) + QPoint(hand.player.table.layout.card.width() / 2 + 4, 0))
    assert held(hand) == cards("8H"), "a near miss keeps the pick"
    hand.click(hand.spot(A), slip=slip)
    assert (hand.player.position[C3], hand.player.position[A]) == (cards("8D 7C"), cards("8H"))


def test_a_second_click_is_a_double_click_until_it_is_late_and_then_puts_back(pointer):
    hand = pointer(ROW)
    hand.click(hand.spot(C1))
    hand.click(hand.spot(C1), after=850)
    assert (hand.player.move_count, held(hand)) == (0, ())
    hand.click(hand.spot(C1))
    hand.click(hand.spot(C1) + QPoint(30, 40), after=780)
    assert (hand.player.position[C1], held(hand)) == (cards("4S 3S"), ())


def test_a_longer_interval_of_the_system_is_followed(launch, request):
    hints, hand = QGuiApplication.styleHints(), Mouse(launch(ROW))
    request.addfinalizer(lambda: hints.setMouseDoubleClickInterval(-1))
    hints.setMouseDoubleClickInterval(1500)
    hand.click(hand.spot(C1))
    hand.click(hand.spot(C1), after=1400)
    assert hand.player.move_count == 1


@pytest.mark.parametrize("one_click", [False, True])
def test_a_slow_or_scattered_double_click_plays_one_card(pointer, one_click):
    hand = pointer(ROW, one_click=one_click)
    for count, (gap, apart) in enumerate([(450, QPoint()), (100, QPoint(0, -7))], 1):
        point = hand.player.point(C1)  # So near the card's top edge that 7 px is off it.
        hand.click(point)
        hand.click(point + apart, after=gap)
        assert (hand.player.move_count, held(hand)) == (count, ())


def test_quick_double_clicks_in_one_place_each_play_a_card(pointer):
    hand = pointer(ROW)
    point = hand.spot(C1) - QPoint(0, 50)
    for _ in range(2):
        hand.click(point, after=400)
        hand.click(point, after=100)
    assert hand.player.position[C1] == cards("4S")


def test_a_double_click_across_two_cards_of_a_run_plays_neither(pointer):
    hand = pointer(RUN)
    hand.click(hand.player.point(C1))
    hand.click(hand.player.point(C1) - QPoint(0, 8), after=150)
    assert (hand.player.move_count, held(hand)) == (0, cards("7C"))
    hand.click(hand.spot(C1, 3))
    assert held(hand) == cards("9S 8H 7C")


@pytest.mark.parametrize(
    ("first_held", "gap", "second_held", "moves"),
    [(120, 15, 20, 0), (10, 15, 120, 0), (150, 1, 1, 1), (10, 10, 10, 1), (90, 200, 1500, 0)],
    ids=["bounce up", "bounce down", "touchpad", "assistive tool", "a drag given up"],
)
def test_what_is_and_is_not_a_double_click(launch, first_held, gap, second_held, moves):
    hand = Mouse(launch(RUN))
    hand.click(hand.spot(C2), held=first_held)
    hand.click(hand.spot(C2), after=gap, held=second_held)
    assert (hand.player.move_count, held(hand)) == (moves, () if moves else cards("TD"))


def test_a_double_click_on_a_target_that_refuses_does_not_send_the_target_away(pointer):
    hand = pointer(RUN)
    hand.click(hand.spot(C1))
    hand.click(hand.spot(C4))
    hand.click(hand.spot(C4), after=200)
    assert (hand.player.position, held(hand)) == (RUN, ())


def test_with_one_click_a_drag_that_comes_back_only_picks(pointer):
    hand = pointer(RUN, one_click=True)
    seven = hand.spot(C1)
    hand.stroke(seven, hand.spot(C3), seven)
    assert held(hand) == cards("7C")
    hand.player.keys("Esc")
    hand.stroke(seven, seven + QPoint(30, 0), seven, held=1500)
    assert (hand.player.move_count, held(hand)) == (0, cards("7C"))


def test_a_drag_that_comes_back_does_not_play_the_card_picked_before(pointer):
    hand = pointer(RUN)
    hand.click(hand.spot(C1))
    hand.stroke(hand.spot(C3), hand.spot(C5), hand.spot(C3))
    assert (hand.player.move_count, held(hand)) == (0, cards("8D"))


def test_a_double_click_on_a_button_does_not_play_the_card_under_it(launch):
    player = launch(ROW, one_click=True)
    hand, notice = Mouse(player), player.window.notice
    notice.say("Under this is a card.", [("Close", notice.clear)])
    (button,) = notice.findChildren(QPushButton)
    player.settle()
    point = hand.spot(C1)
    notice.move(notice.pos() + point - button.mapTo(player.window, button.rect().center()))
    hand.click(point)
    hand.click(point, after=500)
    assert (player.notice, player.move_count) == ("", 0)
    hand.click(point)
    assert player.move_count == 1


def test_a_right_click_that_bounces_plays_one_card(launch):
    hand = Mouse(launch(ROW))
    hand.button, point = RIGHT, hand.spot(C1) - QPoint(0, 50)
    hand.click(point)
    hand.click(point, after=60)
    assert hand.player.move_count == 1
    hand.click(point, after=400)
    assert hand.player.move_count == 2


def test_a_finger_that_rests_too_long_plays_nothing(launch):
    player = launch(ROW)
    point = QPointF(player.point(C1))
    press = QMouseEvent(
        QEvent.Type.MouseButtonPress, point, point, RIGHT, RIGHT, PLAIN, touch_screen()
    )
    QGuiApplication.sendEvent(player.window.windowHandle(), press)
    player.release(point.toPoint(), RIGHT)
    assert player.move_count == 0


def test_a_touch_that_the_system_cancels_drops_nothing(launch):
    finger = Finger(launch(RUN))
    finger.down(finger.spot(C1), 0)
    finger.move(finger.spot(C3))
    QGuiApplication.sendEvent(finger.window, QTouchEvent(QEvent.Type.TouchCancel, touch_screen()))
    finger.up(finger.spot(C3), 100)
    assert (finger.player.position, held(finger)) == (RUN, ())
    finger.player.check_table()


def test_a_second_finger_does_not_disturb_a_drag(launch):
    finger = Finger(launch(RUN))
    finger.down(finger.spot(C1), 0)
    finger.move(finger.spot(C2))
    finger.touch(50).stationary(0).press(1, finger.spot(A)).commit()
    finger.touch(50).stationary(0).release(1, finger.spot(A)).commit()
    finger.move(finger.spot(C3))
    finger.up(finger.spot(C3), 100)
    assert (finger.player.position[C3], finger.player.move_count) == (cards("8D 7C"), 1)


@pytest.mark.parametrize(("clicked", "moved"), [(4, "9S 8H 7C"), (2, "8H 7C"), (1, "9S 8H 7C")])
def test_under_the_windows_rules_a_click_picks_the_end_of_its_column(launch, clicked, moved):
    player = launch(RUN, **CLASSIC_WINDOWS)
    player.click_move(C1, C5, clicked)
    assert (player.position[C5], player.notice) == (cards(moved), "")


def test_under_the_windows_rules_a_double_click_plays_only_the_card_that_it_is_on(launch):
    player = launch(RUN, **CLASSIC_WINDOWS)
    player.double_click(C1, player.point(C1, 4))
    assert player.move_count == 0
    player.double_click(C1)
    assert player.position[A] == cards("7C")
