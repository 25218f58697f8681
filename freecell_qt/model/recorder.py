"""Saves each action of the live game as it happens, and resumes the last game."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QObject, QTimer

from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.storage.backups import copy_into
from freecell_qt.storage.deals import is_helped, is_under_way, note_help
from freecell_qt.storage.files import partial_file
from freecell_qt.storage.games import (
    Result,
    StoredGame,
    UnreadableGameError,
    game_on_table,
    load_game,
    save_game,
    waiting_game,
    waits_when_left,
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
        # Games wait here too, so that she can go back and forth while nothing can be saved.
        self._waiting: dict[date | None, StoredGame | None] = {}
        self._unsaved_help: set[int] = set()
        self._shown_ms = 0  # The clock at its last tick.
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._flush)
        model.changed.connect(self._follow)
        model.aided.connect(self._follow_aid)
        model.clock.ticked.connect(self._follow_clock)
        database.replaced.connect(self._save_all_again)
        database.chore_changed.connect(self._follow_chore)

    def resume(self) -> bool:
        """Put the last game back on the table, and return whether there was one."""
        return self._put_on_table(self._load(game_on_table))

    def waiting(self, day: date | None) -> StoredGame | None:
        """Return the game of the daily deal *day* that waits, or for None the ordinary game."""
        if day not in self._waiting:
            self._waiting[day] = self._load(lambda connection: waiting_game(connection, day))
        return self._waiting[day]

    def bring_back(self, day: date | None) -> bool:
        """Put the game that `waiting` returns on the table, and return whether there was one."""
        return self._put_on_table(self.waiting(day))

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

    def would_aid_waiting_game(self, deal: int | None) -> bool:
        """Return whether help on *deal* would mark a game that is under way, off the table."""
        if deal is None or deal == self._model.game.deal or self._is_helped(deal):
            return False
        return self._database.read(lambda c: is_under_way(c, deal), False)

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

    def _load(self, find: Callable[[sqlite3.Connection], int | None]) -> StoredGame | None:
        def load(connection: sqlite3.Connection) -> StoredGame | None:
            game_id = find(connection)
            return None if game_id is None else load_game(connection, game_id)

        try:
            stored = self._database.read(load, None)
        except UnreadableGameError:
            self._keep_damaged_game()
            return None
        if stored and not stored.is_whole:
            self._keep_damaged_game()
            if stored.result_saved is Result.WON:
                return None  # The win stands, though its moves cannot all be shown.
        return stored

    def _put_on_table(self, stored: StoredGame | None) -> bool:
        if stored:
            self._switch_to(stored)
            self._model.load(stored.game, clock_ms=stored.clock_ms, day=stored.day)
        return stored is not None

    def _switch_to(self, coming: StoredGame) -> None:
        left, self.live = self.live, coming
        if left.game.is_under_way and left.uid != coming.uid and left.clock_ms != self._shown_ms:
            left.clock_ms = self._shown_ms
            self._queue(left)
        # The first live game is only a stand-in, and was never saved.
        if left.id is not None or left in self._unsaved:
            self._waiting[left.day] = left if waits_when_left(left.day, left.result) else None
        self._waiting[coming.day] = None

    def _follow(self, change: Change) -> None:
        game = self._model.game
        if game is not self.live.game:
            self._switch_to(StoredGame(game, day=self._model.day))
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
        """The game that is saved last is the one on the table, so *stored* goes to the end."""
        self._unsaved = [*(other for other in self._unsaved if other is not stored), stored]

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
        self._follow_chore()

    def _follow_chore(self) -> None:
        """A chore may have changed the games that wait, and it has held the saves back."""
        self._waiting = {day: game for day, game in self._waiting.items() if game in self._unsaved}
        self._retry.start(0)

    def _keep_damaged_game(self) -> None:
        def keep(connection: sqlite3.Connection) -> None:
            kept = unused_name(self._database.path, "damaged")
            with partial_file(kept.parent) as partial:
                copy_into(connection, partial)
                partial.replace(kept)
            self._database.troubled.emit(Trouble.GAME_DAMAGED, path_words(kept))

        self._database.write(keep)
