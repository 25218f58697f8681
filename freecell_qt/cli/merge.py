"""`freecell-qt merge`: add the games of a backup, or of another machine's database."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from freecell_qt.cli.file_errors import blaming, games_words
from freecell_qt.cli.output import UsageError, emit, emit_json, warn
from freecell_qt.storage import paths
from freecell_qt.storage.connections import FILE_ERRORS, WrongFileError, is_damage
from freecell_qt.storage.merge import Merged, checked_copy, merge
from freecell_qt.storage.opening import (
    Condition,
    OpenElsewhereError,
    examine,
    lock_games,
    open_games,
)
from freecell_qt.storage.tally import write_tally


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a backup, or a games.sqlite3")


def run(arguments: Namespace) -> int:
    path, source = paths.database(), arguments.file
    with ExitStack() as stack:
        try:
            lock_games(path, stack)
        except OpenElsewhereError as error:
            advice = "quit it, or use its Add games from a file"
            raise UsageError(f"the game is open ({error.filename} is locked): {advice}") from None
        with blaming(source, "cannot be read"):
            copy = _enter_copy(stack, source, path.parent)
        with blaming(path, "cannot be written"):
            merged = _merge(path, copy)
    if arguments.json:
        emit_json(merged._asdict())
    else:
        updated = f", and updated {games_words(merged.updated)}" if merged.updated else ""
        emit(f"added {games_words(merged.added)}{updated}")
    return 0


def _enter_copy(stack: ExitStack, source: Path, folder: Path) -> str:
    try:
        return stack.enter_context(checked_copy(source, folder))
    except WrongFileError:
        raise UsageError(f"{source}: not a file of FreeCell Qt's games") from None
    except FILE_ERRORS as error:
        if is_damage(error):
            raise UsageError(f"{source}: damaged, so nothing was added: {error}") from error
        raise


def _merge(path: Path, copy: str) -> Merged:
    try:
        return _add(path, examine(path), copy)
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise
    return _add(path, Condition.DAMAGED, copy)


def _add(path: Path, condition: Condition, copy: str) -> Merged:
    connection, recovery = open_games(path, condition)
    if recovery:
        lost = f"{'' if recovery.is_sure else 'at least '}{recovery.lost} lost"
        warn(
            f"{path} was damaged, and is rebuilt: {games_words(recovery.kept)} kept"
            f" ({recovery.harmed} in part), {lost}"
        )
    with closing(connection):
        merged = merge(connection, copy)
        write_tally(path, connection)
    return merged
