"""The player plays on through a seeded run of mishaps to the games file, and loses nothing."""

import os
import random
import shutil

import pytest

from freecell_qt.engine.rules import legal_moves
from freecell_qt.model.safekeeping import Failure
from freecell_qt.solver.analysis import solve
from freecell_qt.storage import paths
from tests.support.boards import endgame
from tests.support.games import stored_games
from tests.support.player import turn_loop, wait_until

resource = pytest.importorskip("resource")  # Windows also lets no open file be deleted.

BOARDS = [endgame("QS KS", "KH QH", "KD QD"), endgame("QH KH", "KS QS", "KD QD")]


class Life:
    """It remembers where each game stood when the player last saw it."""

    def __init__(self, launch, folder, seed):
        self.launch, self.folder, self.chance = launch, folder, random.Random(seed)
        self.player = launch(1, ask_before_leaving=False)
        self.seen, self.resets, self.limits = {}, [], resource.getrlimit(resource.RLIMIT_FSIZE)

    @property
    def session(self):
        return self.player.session

    def act(self):
        acts = [self.move] * 8 + [self.win, self.give_up, self.open_board, self.daily] * 2
        acts += [self.fill_disk, self.free_disk, self.free_disk, self.delete, self.swap]
        acts += [self.mend, self.reset, self.merge, self.start_again]
        before, act = self.session.recorder.live, self.chance.choice(acts)
        act()
        turn_loop()
        for stored in (before, self.session.recorder.live):
            if stored.game.has_moves:
                self.seen[stored.uid] = stored.result, stored.game.move_count

    def move(self):
        model = self.player.model
        moves = [] if model.game.is_won else list(legal_moves(model.position, model.rules))
        if moves:
            model.play(self.chance.choice(moves))

    def win(self):
        model = self.player.model
        for move in () if model.game.is_won else solve(model.position, model.rules).moves:
            if not model.game.is_won:
                model.play(move)

    def give_up(self):
        self.player.window.dealing.play_deal(self.chance.randint(1, 6))

    def open_board(self):
        self.player.window.dealing.open_board(self.chance.choice(BOARDS))

    def daily(self):
        self.player.window.commands.daily.trigger()

    def fill_disk(self):
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, self.limits[1]))

    def free_disk(self):
        resource.setrlimit(resource.RLIMIT_FSIZE, self.limits)

    def delete(self):
        self.settle()
        shutil.rmtree(paths.database().parent, ignore_errors=True)

    def swap(self):
        if self.resets:
            self.settle()
            self.free_disk()
            shutil.rmtree(paths.database().parent, ignore_errors=True)
            paths.database().parent.mkdir()
            shutil.copyfile(self.chance.choice(self.resets), paths.database())

    def mend(self):
        self.session.database.read(lambda _: None)
        self.session.database.mend()
        self.settle()

    def reset(self):
        answers = []
        self.session.safekeeping.reset(answers.append)
        self.move()  # The table takes moves for a moment before a dialog holds it.
        wait_until(lambda: answers)
        if not isinstance(answers[0], Failure):
            self.resets.append(self.folder / f"reset {len(self.resets)}")
            os.link(answers[0], self.resets[-1])

    def merge(self, source=None):
        if self.resets:
            answers = []
            self.session.safekeeping.merge(
                source or self.chance.choice(self.resets), answers.append
            )
            self.move()
            wait_until(lambda: answers)

    def start_again(self):
        self.free_disk()
        self.player = self.launch()

    def settle(self):
        self.player.until_idle(self.session.database)


@pytest.mark.parametrize(("seed", "size"), [(0, "small"), (1, "large")])
def test_nothing_is_lost(launch, tmp_path, monkeypatch, seed, size):
    monkeypatch.setattr("freecell_qt.model.analysis.backlog._REST_MS", 10**8)
    if size == "large":
        monkeypatch.setattr("freecell_qt.storage.opening._SMALL_BYTES", -1)
    life = Life(launch, tmp_path, seed)
    try:
        for _ in range(50):
            life.act()
    finally:
        life.free_disk()
    life.settle()
    life.start_again()
    for backup in life.resets:
        life.session.safekeeping.merge(backup, lambda _: None)
        life.settle()
    life.player.quit()
    assert {game.uid: (game.result, game.move_count) for game in stored_games()} == life.seen
