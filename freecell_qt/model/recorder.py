"""Saves each action of the live game as it happens, and puts stored games back on the table."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.storage.backups import copy_into
from freecell_qt.storage.days import today
from freecell_qt.storage.games import (
    StoredGame,
    UnreadableGameError,
    load_by_uid,
    load_game,
    save_game,
)
from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.sqlite_files import replacing
from freecell_qt.storage.under_way import game_on_table
from freecell_qt.support.trouble import Trouble
from freecell_qt.wording.storage import path_words

_CLOCK_SAVED_EVERY_MS = 10_000


class Recorder(QObject):
    """Make it before whatever shows the model, so that a move is saved before it shows."""

    table_emptied = Signal()  # A merge has shown that the live game was given up elsewhere.

    def __init__(self, model: GameModel, database: Database) -> None:
        super().__init__(model)
        self._model = model
        self._database = database
        self.live = StoredGame(model.game)
        self._forgotten: StoredGame | None = None
        model.leaving.connect(self._leave)
        model.changed.connect(self._follow)
        model.aided.connect(self.save)
        model.clock.ticked.connect(self._follow_clock)
        database.games_changed.connect(self._follow_stored_copy)

    def resume(self, find: Callable[[sqlite3.Connection], int | None] = game_on_table) -> bool:
        """Put the game whose id *find* gives on the table, and return whether there was one."""

        def load(connection: sqlite3.Connection) -> StoredGame | None:
            game_id = find(connection)
            return None if game_id is None else load_game(connection, game_id)

        self._leave(gives_up=False)
        try:
            stored = self._database.read(load)
        except UnreadableGameError:
            self._keep_damaged_game()
            return False
        if stored and not stored.is_whole:
            self._keep_damaged_game()
        if not stored or stored.is_given_up:
            return False
        self._put_on_table(stored)
        return True

    def save(self) -> None:
        live = self.live
        if live is self._forgotten:
            return
        live.clock_ms = self._model.clock.ms
        is_play = live.game.has_moves and (
            live.is_given_up or live.entries_saved < len(live.game.log)
        )
        if self._database.write(lambda connection: save_game(connection, live), is_play=is_play):
            self._database.note_new_result()

    def note_reset(self) -> None:
        """A win stays on the table through a Reset, and must not be stored again."""
        if self.live.game.is_won:
            self._forgotten = self.live

    def _put_on_table(self, stored: StoredGame) -> None:
        self.live = stored
        self._model.load(stored.game, clock_ms=stored.clock_ms, day=stored.day)

    def _leave(self, gives_up: bool) -> None:
        live = self.live
        if live.game is self._model.game and live.game.is_under_way and not live.is_given_up:
            live.is_given_up = gives_up
            self.save()

    def _follow(self) -> None:
        game, day, left = self._model.game, self._model.day, self.live
        if game is left.game:
            self.save()
            return
        # Other rules make another game of an untouched deal, but it was opened when it was.
        is_same_deal = day == left.day and not left.game.has_moves
        is_late = left.is_late if is_same_deal else day is not None and day < today()
        self.live = StoredGame(game, day=day, is_late=is_late)
        self.save()
        self._database.checkpoint()

    def _follow_clock(self) -> None:
        clock = self._model.clock
        if clock.ms - self.live.clock_ms >= (_CLOCK_SAVED_EVERY_MS if clock.is_running else 1):
            self.save()

    def _follow_stored_copy(self) -> None:
        """A merge may have taken the live game further, and a recovery may have cut it short."""
        live = self.live
        if not live.started:  # The first live game is a stand-in, which is never saved.
            return
        stored = self._database.read(lambda connection: load_by_uid(connection, live.uid))
        if not stored or not stored.is_whole:
            self.save()
        elif stored.is_given_up:
            live.is_given_up = True
            self.table_emptied.emit()
        elif stored.game.log != live.game.log[: len(stored.game.log)]:
            self._put_on_table(stored)
        else:
            self.save()

    def _keep_damaged_game(self) -> None:
        kept = unused_name(self._database.path, "damaged")
        with suppress(OSError):
            with replacing(kept) as file:
                self._database.read(lambda connection: copy_into(connection, file))
            self._database.troubled.emit(Trouble.GAME_DAMAGED, path_words(kept))
