"""Saves each action of the live game as it happens, and resumes the last game."""

import sqlite3
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.storage.backups import copy_into
from freecell_qt.storage.deals import is_helped, note_help
from freecell_qt.storage.files import partial_file
from freecell_qt.storage.games import (
    Result,
    StoredGame,
    UnreadableGameError,
    game_on_table,
    load_game,
    save_game,
)
from freecell_qt.storage.paths import unused_name
from freecell_qt.support.trouble import Trouble
from freecell_qt.wording.storage import path_words

_RETRY_MS = 5_000
_CLOCK_SAVED_EVERY_MS = 10_000


class Recorder(QObject):
    """Make it before any other listener of the model, so that a move is saved before it shows."""

    def __init__(self, model: GameModel, database: Database) -> None:
        super().__init__(model)
        self._model = model
        self._database = database
        self.live = StoredGame(model.game)
        self._unsaved: list[StoredGame] = []  # Oldest first; they wait here while saving fails.
        self._unsaved_help: set[int] = set()
        self._shown_ms = 0  # The clock at its last tick.
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._flush)
        model.changed.connect(self._follow)
        model.aided.connect(self._follow_aid)
        model.clock.ticked.connect(self._follow_clock)
        database.replaced.connect(self._save_all_again)
        database.chore_changed.connect(self._flush_soon)

    def resume(self) -> bool:
        """Put the last game back on the table, and return whether there was one."""
        try:
            stored = self._database.read(_last_game, None)
        except UnreadableGameError:
            self._keep_damaged_game()
            return False
        if stored is None:
            return False
        if not stored.is_whole:
            self._keep_damaged_game()
            if stored.result_saved is Result.WON:
                return False  # The win stands, though its moves cannot all be shown.
        self.live = stored
        self._model.load(stored.game, clock_ms=stored.clock_ms)
        return True

    def save(self) -> None:
        self.live.clock_ms = self._shown_ms = self._model.clock.ms
        self._queue(self.live)
        self._flush()

    def note_help(self, deal: int | None) -> None:
        """Note that the player has seen help on *deal*, wherever she saw it.

        Unless she has won it before, its games are aided from now until her first win.
        """
        if deal is None:
            return
        self._unsaved_help.add(deal)
        self._flush()
        if self._model.game.deal == deal and self._is_helped(deal):
            self._model.note_aid()

    def close(self) -> None:
        self._flush()
        self._retry.stop()

    def is_out_of_date(self) -> bool:
        """Return whether a merge has taken the live game further than it is on the table."""
        live = self.live
        if live.id is None or live.result_saved is not Result.PLAYING:
            return False
        with suppress(UnreadableGameError):
            stored = self._database.read(lambda c: load_game(c, live.id or 0), live)
            return stored.result_saved is not Result.PLAYING or stored.game.log != live.game.log
        return False

    def _follow(self, change: Change) -> None:
        game = self._model.game
        if game is not self.live.game:
            if self.live.game.is_under_way and self.live.clock_ms != self._shown_ms:
                self.live.clock_ms = self._shown_ms
                self._queue(self.live)
            self.live = StoredGame(game)
            # A checkpoint waits for the disk, which goes unnoticed here, before the cards fly.
            self._database.read(lambda c: c.execute("PRAGMA wal_checkpoint").fetchall(), [])
        if change.cause in (Cause.DEAL, Cause.LOAD) and self._lacks_aid(game):
            # The other listeners come after this one, so they see the game aided from its start.
            game.record(Entry(Action.AID, (), self._model.clock.ms))
        self.save()

    def _follow_aid(self) -> None:
        if self._model.game.deal is not None:
            self._unsaved_help.add(self._model.game.deal)
        self.save()

    def _lacks_aid(self, game: Game) -> bool:
        is_open = not game.aided and not game.is_won
        return is_open and game.deal is not None and self._is_helped(game.deal)

    def _is_helped(self, deal: int) -> bool:
        return deal in self._unsaved_help or self._database.read(
            lambda c: is_helped(c, deal), False
        )

    def _queue(self, stored: StoredGame) -> None:
        if stored not in self._unsaved:
            self._unsaved.append(stored)

    def _follow_clock(self) -> None:
        clock = self._model.clock
        self._shown_ms = clock.ms
        unsaved_ms = clock.ms - self.live.clock_ms
        if unsaved_ms >= (_CLOCK_SAVED_EVERY_MS if clock.is_running else 1):
            self.save()

    def _flush(self) -> None:
        # A deal that was only looked at need not wait its turn, nor fill the memory.
        self._unsaved = [
            game
            for game in self._unsaved
            if game is self.live or game.result is not Result.UNPLAYED
        ]
        if not self._unsaved and not self._unsaved_help:
            return
        begins_or_ends = any(game.result is not game.result_saved for game in self._unsaved)
        if not self._database.write(self._write_unsaved):
            self._retry.start(_RETRY_MS)
        elif begins_or_ends:
            self._database.note_games_changed()

    def _write_unsaved(self, connection: sqlite3.Connection) -> None:
        for deal in self._unsaved_help:
            note_help(connection, deal)
        self._unsaved_help.clear()
        while self._unsaved:
            save_game(connection, self._unsaved[0])
            del self._unsaved[0]

    def _save_all_again(self) -> None:
        """The salvage may have missed entries that are still in memory."""
        if self.live.id is not None:
            self._queue(self.live)
        for stored in self._unsaved:
            stored.entries_saved = 0
        self._flush_soon()

    def _flush_soon(self) -> None:
        self._retry.start(0)

    def _keep_damaged_game(self) -> None:
        def keep(connection: sqlite3.Connection) -> None:
            kept = unused_name(self._database.path, "damaged")
            with partial_file(kept.parent) as partial:
                copy_into(connection, partial)
                partial.replace(kept)
            self._database.troubled.emit(Trouble.GAME_DAMAGED, path_words(kept))

        self._database.write(keep)


def _last_game(connection: sqlite3.Connection) -> StoredGame | None:
    game_id = game_on_table(connection)
    return None if game_id is None else load_game(connection, game_id)
