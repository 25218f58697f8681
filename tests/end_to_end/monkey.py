"""A seeded monkey at the real window: `python -m tests.end_to_end.monkey [ACTIONS [SEED]]`.

After each action the table must agree with the model. An exception or a Qt warning ends the run.
"""

import faulthandler
import gc
import os
import random
import sys
import tempfile
import threading
import time
from collections import Counter, deque
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, qInstallMessageHandler
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QColorDialog,
    QFileDialog,
    QPushButton,
    QSlider,
    QTabBar,
    QWidget,
)

from freecell_qt.coach.lessons.course import lessons
from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.position import PILES
from freecell_qt.engine.rules import RunLimit, legal_moves
from freecell_qt.model.course import is_first_game
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.export import write_record
from freecell_qt.panels.table_frame import SidePanel
from freecell_qt.preferences.options import Language, Speed, WindowTheme
from freecell_qt.storage.games import load_by_uid
from freecell_qt.window.application import dress
from tests.support.boards import endgame
from tests.support.games import check_stored_facts
from tests.support.player import LEFT, RIGHT, Player, click_widget, turn_loop, wait_until

KEYS = [*"12345678ABCDH", "Left", "Right", "Up", "Down", "Space", "Return", "Esc", "Tab"]
STUDY_KEYS = ["Left", "Right", "Right", "Home", "End", "PgUp", "PgDown", "Space"]
COMMANDS = ["Ctrl+Z"] * 8 + ["Ctrl+Y", "Ctrl+H", "Ctrl+Return"] * 4 + ["Ctrl+K", "Ctrl+B"]
RARE_COMMANDS = [
    *("Ctrl+N", "Ctrl+Shift+N", "Ctrl+R", "Ctrl+D", "Ctrl+P", "Ctrl+E", "Ctrl+T", "Ctrl+,"),
    *("Ctrl+C", "Ctrl+S", "F1", "F11", "Alt+G", "Alt+C", "Ctrl+Shift+D", "Ctrl+G", "Ctrl+G"),
]
SWITCHES = [
    *("finish_automatically", "finish_early", "one_click", "dim_blocked", "mark_needed"),
    *("show_targets", "tutor"),
    *("live_verdict", "four_colours", "large_print", "ask_before_leaving", "winnable_only"),
]
OPTIONS = dict.fromkeys(SWITCHES, (False, True)) | {
    "send_home": list(SendHome),
    "run_limit": list(RunLimit),
    "cells": (0, 2, 3, 4, 4, 4),
    "speed": list(Speed),
    "language": (Language.ENGLISH, Language("fr")),
    "window_theme": list(WindowTheme),
    "table_colour": ("#17493b", "#cbbd9d"),
}
ENDGAMES = [endgame("KS QH JS", "QS KH", "KD", cells="KC"), endgame("JH KS", "QH KH", "QC KC")]


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        player.window.commands.quit.setEnabled(False)  # Keys in a menu would find it in the end.
        self.chance = random.Random(seed)
        self.held = set()
        self.done = Counter()
        self.latest = deque(maxlen=12)
        self.weights = {
            self.play_a_legal_move: 30,
            self.press_or_release: 16,
            self.move_the_mouse: 12,
            self.double_click: 4,
            self.press_a_key: 14,
            self.give_a_command: 12,
            self.give_a_rare_command: 2,
            self.push_a_control: 3,
            self.let_time_pass: 3,
            self.change_a_preference: 1,
            self.resize: 0.5,
            self.paste: 1,
            self.study: 4,
            self.learn: 1.5,
        }

    def run(self, actions):
        for _ in range(actions):
            is_choosing = self.player.window.choosing.screen and self.chance.random() < 0.8
            if QApplication.activePopupWidget() or self.player.dialog or is_choosing:
                action = self.chance.choice([self.push_a_control, self.press_a_key, self.escape])
            else:
                (action,) = self.chance.choices(list(self.weights), self.weights.values())
            self.done[action.__name__] += 1
            self.latest.append(action.__name__)
            action()
            turn_loop()
            try:
                self.check()
            except AssertionError as error:
                error.add_note(f"after {self.done.total()} actions, the last {list(self.latest)}")
                raise
        self.let_go()

    def check(self):
        player = self.player
        model, table = player.view.model, player.table
        assert table.position == model.position
        panels = [panel for panel in player.window.findChildren(SidePanel) if panel.isVisible()]
        # The help and the course's whole game are the panels that may lie beside the live game.
        learning = player.window.learning
        has_panel = model is not player.model or player.window.helping.panel or learning.panel
        assert len(panels) == bool(has_panel)
        if learning.panel:
            assert model is learning.attempt or is_first_game(model.game)
        # Only the hand and the celebration may keep a card from its place.
        if not player.view.mouse.is_dragging and not table.celebration.is_running:
            player.check_table(landed=not table.animator.is_moving and RIGHT not in self.held)
        assert player.session.recorder.live.entries_saved == len(player.model.game.log)

    def anywhere(self):
        player, chance = self.player, self.chance
        if chance.random() < 0.85:
            return player.point(chance.choice(PILES), chance.choice((1, 1, 1, 2, 3)))
        return player.bare_table + QPoint(
            *(chance.randrange(n - 4) for n in player.view.size().toTuple())
        )

    def let_go(self):
        while self.held:
            self.player.release(self.anywhere(), self.held.pop())

    def play_a_legal_move(self):
        self.let_go()
        if moves := legal_moves(self.player.table.position, self.player.table.rules):
            home = [move for move in moves if move.target.is_foundation]
            way = self.chance.choice((self.player.drag, self.player.click_move))
            way(*self.chance.choice(home or moves))

    def press_or_release(self):
        button = self.chance.choice((LEFT, LEFT, LEFT, RIGHT))
        (self.player.release if button in self.held else self.player.press)(self.anywhere(), button)
        self.held ^= {button}

    def move_the_mouse(self):
        self.player.glide(self.anywhere())

    def double_click(self):
        self.let_go()
        self.player.double_click(None, self.anywhere())

    def press_a_key(self):
        # Qt's file dialog is only opened and closed: the monkey must not write or open files.
        is_qts = isinstance(self.player.dialog, QFileDialog | QColorDialog)
        menu = QApplication.activePopupWidget()
        keys = ["Esc"] if is_qts else ["Down", "Up", "Return"] if menu else KEYS
        self.player.keys(self.chance.choice(keys))

    def escape(self):
        self.player.keys("Esc")

    def give_a_command(self):
        self.player.keys(self.chance.choice(COMMANDS))

    def give_a_rare_command(self):
        self.player.keys(self.chance.choice(RARE_COMMANDS))

    def push_a_control(self):
        self.let_go()
        top = self.player.dialog or self.player.window.choosing.screen or self.player.window
        kinds = QAbstractButton | QAbstractItemView | QSlider | QTabBar
        controls = [w for w in top.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]
        if isinstance(top, QFileDialog | QColorDialog) or QApplication.activePopupWidget():
            self.escape()
        elif controls := [w for w in controls if w not in self.player.view.buttons.values()]:
            control = self.chance.choice(controls)
            x, y = (self.chance.randrange(max(1, side)) for side in control.size().toTuple())
            if control.visibleRegion().contains(QPoint(x, y)):  # It may be scrolled out of sight.
                click_widget(control, QPoint(x, y))

    def study(self):
        """Open the study or practice, or use it in a way that a blind click would seldom find."""
        self.let_go()
        player = self.player
        if player.view.model is player.model:
            if self.chance.random() < 0.2:
                player.keys(self.chance.choice(("Ctrl+E", "Ctrl+E", "Ctrl+L")))
        elif self.chance.random() < 0.5:
            player.keys(self.chance.choice(STUDY_KEYS))
        elif offers := [b for b in player.view.parent().findChildren(QPushButton) if b.isVisible()]:
            click_widget(self.chance.choice(offers))

    def learn(self):
        """Open any position of any lesson, or play on with its answer."""
        self.let_go()
        learning = self.player.window.learning
        if (attempt := learning.attempt) and self.chance.random() < 0.7:
            start, answer = attempt.exercise.start, attempt.exercise.answer
            for position, move in zip((start, *start.along(answer)), answer, strict=False):
                if position == attempt.position:
                    self.player.drag(*move)
        else:
            lesson = self.chance.choice(lessons())
            learning.open(lesson, self.chance.randrange(len(lesson.steps) or 1))

    def let_time_pass(self):
        # Nothing waits for this: it only lets animations and answers overtake the monkey.
        end = time.monotonic() + self.chance.choice((0.01, 0.02, 0.05, 0.2))
        wait_until(lambda: time.monotonic() > end)

    def change_a_preference(self):
        option = self.chance.choice(list(OPTIONS))
        self.player.prefer(**{option: self.chance.choice(OPTIONS[option])})

    def resize(self):
        self.player.window.showNormal()
        self.player.window.resize(self.chance.randint(640, 1100), self.chance.randint(480, 760))

    def paste(self):
        self.let_go()
        texts = [*map(write_board, ENDGAMES), write_record(self.player.model.game), "KS KS"]
        texts += "617", "11982"  # Nobody can win the second.
        self.player.paste(self.chance.choice(texts))

    def check_the_saved_game(self):
        session = self.player.session
        stored = session.database.read(lambda c: load_by_uid(c, session.recorder.live.uid))
        assert stored.game.log == session.model.game.log
        check_stored_facts()


def resident_mb():
    with suppress(OSError):
        return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 2**20
    return "?"


def main(actions=100_000, seed=1):
    def fail(*what):
        print("FAULT:", *what, flush=True)
        os._exit(1)

    def listen(_kind, _context, message):
        if not message.startswith("This plugin does not support"):
            fail(message)

    faulthandler.enable()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), fail("an exception"))
    qInstallMessageHandler(listen)
    with tempfile.TemporaryDirectory() as home:
        os.environ["FREECELL_QT_HOME"] = home
        random.seed(seed)
        application = QApplication([])
        dress(application)
        monkey = Monkey(Player.launch(), seed)
        for tenth in range(1, 11):
            monkey.run(actions // 10)
            monkey.check_the_saved_game()
            gc.collect()
            print(
                f"{tenth * actions // 10:>7} actions: {resident_mb()} MB resident,"
                f" {len(gc.get_objects())} Python objects,"
                f" {len(monkey.player.window.findChildren(QObject))} Qt objects,"
                f" {threading.active_count()} threads",
                flush=True,
            )
        monkey.player.quit()
    print(dict(monkey.done))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
