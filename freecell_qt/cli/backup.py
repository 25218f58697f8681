"""`freecell-qt backup`: all that is stored, in one file. The window may be open."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from freecell_qt.cli.file_errors import blaming, games_words
from freecell_qt.cli.output import UsageError, emit, emit_json, printable
from freecell_qt.storage import paths
from freecell_qt.storage.backups import write_backup
from freecell_qt.storage.connections import FILE_ERRORS, is_damage, open_for_reading


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the file to create")


def run(arguments: Namespace) -> int:
    path, target = paths.database(), arguments.file
    if os.path.lexists(target):
        raise UsageError(f"{target}: it exists already, and is not overwritten")
    with blaming(path, "cannot be read"):
        connection = open_for_reading(path)
    with closing(connection), blaming(target, "cannot be written"):
        try:
            games = write_backup(connection, target)
        except FILE_ERRORS as error:
            if is_damage(error):
                raise UsageError(f"{path}: damaged ({error}); start the game to mend it") from error
            raise
    if arguments.json:
        emit_json({"file": str(target), "games": games})
    else:
        emit(f"wrote {games_words(games)} to {printable(str(target))}")
    return 0
