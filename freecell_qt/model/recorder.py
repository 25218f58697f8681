"""Saves each action of the live game as it happens, and resumes the last game."""

import sqlite3
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.storage.games import (
    Result,
    StoredGame,
    UnreadableGameError,
    forget_finished_games,
    last_game_id,
    load_game,
    save_game,
)
from freecell_qt.storage.recovery import back_up
from freecell_qt.support.trouble import Trouble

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
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._flush)
        model.changed.connect(self._follow)
        model.aided.connect(self.save)
        model.clock.ticked.connect(self._follow_clock)
        database.rebuilt.connect(self._save_all_again)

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
        self.live = stored
        self._model.load(stored.game, clock_ms=stored.clock_ms)
        return True

    def save(self) -> None:
        self.live.clock_ms = self._model.clock.ms
        if self.live not in self._unsaved:
            self._unsaved.append(self.live)
        self._flush()

    def close(self) -> None:
        self._flush()
        self._retry.stop()

    def reset_statistics(self) -> Path | None:
        """Forget the finished games, and return the backup. With no backup, nothing changes."""
        backups: list[Path] = []

        def reset(connection: sqlite3.Connection) -> None:
            backups.append(back_up(connection, self._database.path, "backup"))
            forget_finished_games(connection)

        self._flush()
        return backups[-1] if self._database.write(reset) else None

    def _follow(self) -> None:
        if self._model.game is not self.live.game:
            self.live = StoredGame(self._model.game)
            # A checkpoint waits for the disk, which goes unnoticed here, before the cards fly.
            self._database.read(lambda c: c.execute("PRAGMA wal_checkpoint").fetchall(), [])
        self.save()

    def _follow_clock(self) -> None:
        clock = self._model.clock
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
        if self._unsaved and not self._database.write(self._write_unsaved):
            self._retry.start(_RETRY_MS)

    def _write_unsaved(self, connection: sqlite3.Connection) -> None:
        while self._unsaved:
            save_game(connection, self._unsaved[0])
            del self._unsaved[0]

    def _save_all_again(self) -> None:
        """The salvage may have missed entries that are still in memory."""
        if self.live.id is not None and self.live not in self._unsaved:
            self._unsaved.append(self.live)
        for stored in self._unsaved:
            stored.entries_saved = 0
        self._retry.start(0)

    def _keep_damaged_game(self) -> None:
        def keep(connection: sqlite3.Connection) -> None:
            kept = back_up(connection, self._database.path, "damaged")
            self._database.troubled.emit(Trouble.GAME_DAMAGED, str(kept))

        self._database.write(keep)


def _last_game(connection: sqlite3.Connection) -> StoredGame | None:
    game_id = last_game_id(connection)
    stored = None if game_id is None else load_game(connection, game_id)
    # The last row is a lost game only if a salvage missed the one that followed it.
    return None if stored and stored.result_saved is Result.LOST else stored
