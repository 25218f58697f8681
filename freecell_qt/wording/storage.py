"""What the player is told about the files of the games."""

import errno
import os
import sqlite3
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from freecell_qt.storage.connections import NewerFileError, WrongFileError, error_code, is_damage

translate = QCoreApplication.translate


def path_words(path: Path) -> str:
    """Spell a path for a label, even if its bytes are in no encoding."""
    return os.fsencode(path).decode(errors="replace")


def cause_words(error: BaseException) -> str:
    """Name the usual causes in the player's language. The system's words may be English."""
    number, code = getattr(error, "errno", None), error_code(error)
    if isinstance(error, NewerFileError):
        return translate("Storage", "it comes from a newer version of FreeCell Qt")
    if isinstance(error, WrongFileError):
        return translate("Storage", "it is not a file of FreeCell Qt’s games")
    if is_damage(error):
        return translate("Storage", "it is damaged")
    if number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or code == sqlite3.SQLITE_FULL:
        return translate("Storage", "the disk is full")
    if number in (errno.EACCES, errno.EPERM, errno.EROFS) or code == sqlite3.SQLITE_READONLY:
        return translate("Storage", "permission is denied")
    if number == errno.EBUSY or code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return translate("Storage", "another program is using it")
    if number in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST):
        return translate("Storage", "there is no such file or folder")
    if number == errno.EISDIR:
        return translate("Storage", "it is a folder")
    if code == sqlite3.SQLITE_CANTOPEN:
        return translate("Storage", "it cannot be opened")
    if code == sqlite3.SQLITE_IOERR:
        return translate("Storage", "the disk reports an error")
    return getattr(error, "strerror", None) or str(error)


def kept_words(games: int) -> str:
    return translate("Storage", "%n game(s) kept.", "", games)


def recovery_words(kept: int, lost: int, harmed: int, is_sure: bool, aside: Path | None) -> str:
    sentences = [
        translate("Storage", "The file of your games was damaged.")
        if aside
        else translate("Storage", "The file of your games was missing."),
        kept_words(kept),
    ]
    if lost:
        sentences.append(translate("Storage", "%n game(s) lost.", "", lost))
    if not is_sure:
        sentences.append(translate("Storage", "Others may be missing."))
    elif not lost:
        sentences.append(translate("Storage", "None is missing."))
    if harmed:
        sentences.append(translate("Storage", "%n game(s) could be read only in part.", "", harmed))
    if aside:
        words = translate("Storage", "The damaged file is kept as {file}.")
        sentences.append(words.format(file=path_words(aside)))
    return " ".join(sentences)
