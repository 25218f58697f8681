"""`freecell-qt history`: the stored games. It only reads, so the window may be open."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import closing

from freecell_qt.cli.file_errors import blaming
from freecell_qt.cli.output import UsageError, emit, emit_json, warn
from freecell_qt.statistics.export import csv_lines, fields_of
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_reading
from freecell_qt.storage.summaries import Summary, summaries


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help="print CSV, with a header line")


def run(arguments: Namespace) -> int:
    if arguments.csv and arguments.json:
        raise UsageError("--csv and --json cannot be used together")
    path = paths.database()
    with blaming(path, "cannot be read"), closing(open_for_reading(path)) as connection:
        games = summaries(
            connection, lambda game: warn(f"{path}: game {game} is damaged"), boards=True
        )
        _print(games, arguments)
    return 0


def _print(games: Iterable[Summary], arguments: Namespace) -> None:
    if arguments.json:
        for game in games:
            emit_json(fields_of(game))
    else:
        for line in csv_lines(games) if arguments.csv else map(_describe, games):
            emit(line)


def _describe(game: Summary) -> str:
    minutes, seconds = divmod(game.clock_ms // 1000, 60)
    return (
        f"{game.started:%Y-%m-%d %H:%M}  {f'deal {game.deal}' if game.deal else 'board':<15}"
        f"  {game.result:<7}  {game.move_count:>4} moves  {minutes:>3}:{seconds:02}"
        f"{'  aided' if game.aided else ''}{f'  daily deal of {game.day}' if game.day else ''}"
    )
