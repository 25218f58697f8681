"""An exercise on the real table, with the card that the study, practice and the lessons share."""

import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from freecell_qt.coach.exercise.judge import Judge
from freecell_qt.engine.automation import Automation, SendHome
from freecell_qt.engine.position import Move
from freecell_qt.model.exercise.attempt import Attempt
from freecell_qt.panels.exercise_card import ExerciseCard
from freecell_qt.panels.panel_frame import PanelFrame
from freecell_qt.panels.table_frame import TableFrame
from tests.support.boards import C1, C2, C3, C5, HEARTS, A, B, board, cards
from tests.support.exercises import saving_of
from tests.support.player import turn_loop, wait_until

START = board("AC 7C 6D", "KD 7S", "QS AH", "KC 8D", "KS 9H", "KH 8H", "QH QD")
GOAL = "Find the shorter way\nBring the cards to these places, in 1 move fewer than in your game:\n"


class Table:
    """The 6♦ stopped in a cell on its way to the 7♠, and then the 7♣ went onto the 8♦."""

    def __init__(self, player, automation):
        self.player, self.card, self.results = player, ExerciseCard(player.view), []
        exercise = saving_of(START, "1a 14 a2 1h", "12 14 1h")
        self.attempt = Attempt(exercise, automation, player.window)
        self.attempt.decided.connect(self.results.append)
        player.session.mode.study(self.attempt)
        panel = PanelFrame()
        panel.body.addWidget(self.card)
        player.window.findChild(TableFrame).set_panel(panel)
        self.card.follow(self.attempt, way_on=("On", lambda: self.results.append("on")))
        turn_loop()

    @property
    def text(self):
        self.player.until_idle(self.attempt)
        return self.card.text


@pytest.fixture
def begin(launch):
    tables = []

    def start(**automation):
        tables.append(Table(launch(617), Automation(**automation)))
        return tables[-1], tables[-1].player

    yield start
    for table in tables:
        table.player.session.mode.play()
        table.attempt.close()


def test_the_goal_is_ticked_off_and_the_verdict_follows_every_move(begin):
    table, player = begin()
    assert table.text == (
        f"{GOAL}○ 7♣ on 8♦\n○ 6♦ on 7♠\n○ A♣ home\n"
        "Besides sending cards home, you may make 2 moves."
    )
    assert set(player.table.rings) == set(cards("7C 6D AC"))
    assert not player.window.commands.hint.isEnabled()
    player.drag(C3, HEARTS)
    assert table.text.startswith(GOAL)
    player.drag(C1, C2)
    assert "✓ 6♦ on 7♠" in table.text and table.text.endswith("you may make 1 move.")
    before = player.table.position
    player.drag(C2, A)
    assert table.text.startswith(
        "6♦ to a free cell is not the way\nThe 6♦ will have to move again. "
    )
    player.push("Try again")
    assert player.table.position == before
    player.type("14")
    assert table.text.startswith("Right\nYour way is 1 move shorter. In your game you moved ")
    assert not player.table.position[C1]  # The goal's ace has followed by itself.
    player.drag(C5, B)
    assert not player.table.position[B]
    assert table.results == [False]


def test_by_keys_undo_is_free_and_a_stray_move_is_no_miss(begin):
    table, player = begin(send_home=SendHome.WINDOWS)
    player.type("5a")
    assert table.text.startswith("9♥ to a free cell is not part of this\n")
    player.keys("Ctrl+Z")
    player.type("12")
    player.keys("Ctrl+Z", "Ctrl+Shift+Z")
    player.type("14")
    assert table.text.startswith("Right\n")
    player.keys("Return")
    assert table.results == [True, "on"]


def test_input_does_not_wait_and_nothing_is_wrong_before_it_is_settled(begin, monkeypatch):
    may_judge, judge = threading.Event(), Judge.judge
    monkeypatch.setattr(Judge, "judge", lambda *given: may_judge.wait(30) and judge(*given))
    table, player = begin()
    player.type("1a5b")
    assert (player.table.position[A], player.table.position[B]) == (cards("6D"), cards("9H"))
    assert table.card.text.startswith(GOAL) and table.results == []
    may_judge.set()
    assert table.text.startswith("6♦ to a free cell is not the way")
    player.push("Try again")
    assert player.table.position == START


def test_show_me_plays_the_answer_with_its_reason_and_counts_as_a_miss(begin, monkeypatch):
    table, player = begin()
    player.push("Show me")
    assert table.text.startswith("The answer\n6♦ onto 7♠, 7♣ onto 8♦.\nIn your game you moved ")
    assert player.table.good_arrow.move == Move(C1, C2)
    monkeypatch.setattr("freecell_qt.model.exercise.attempt._MS_BEFORE_AN_ASIDE", 0)
    wait_until(lambda: not player.table.position[C1])
    assert table.text.startswith("The answer\n")
    player.push("Try again")
    player.type("1214")
    assert table.text.startswith("Right\n")
    assert table.results == [False]


def test_a_double_click_on_try_again_does_not_give_the_answer_away(begin):
    table, player = begin()
    player.type("5a")
    assert table.text
    point = table.card.again.mapTo(player.window, QPoint(7, 7))
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert table.text.startswith(GOAL) and table.results == []


def test_a_screen_reader_hears_the_goal_once_and_then_only_the_news(begin, monkeypatch):
    heard = []
    monkeypatch.setattr("freecell_qt.panels.exercise_card.announce", lambda _, x: heard.append(x))
    table, player = begin()
    player.type("12")
    assert table.text
    player.type("1a")
    assert table.text
    assert "7 of clubs on 8 of diamonds. 6 of diamonds on 7 of spades." in heard[0]
    assert heard[1] == (
        "The 6 of diamonds onto the 7 of spades in column 2. "
        "Besides sending cards home, you may make 1 move."
    )
    assert heard[2].startswith(
        "The 7 of clubs to free cell A. 7 of clubs to a free cell is not the way. "
    )
    assert len(heard) == 3


def test_the_gold_button_is_no_longer_bold_once_it_is_plain(begin):
    table, player = begin()
    player.type("1a")
    assert table.text and table.card.again.font().bold()
    player.keys("Ctrl+Z")
    assert not table.card.again.font().bold()
