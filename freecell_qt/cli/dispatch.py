"""Parse a command line, run what it asks for, and turn failures into exit statuses."""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Mapping
from importlib import import_module
from io import TextIOWrapper
from typing import NoReturn

from freecell_qt import __version__
from freecell_qt.cli.output import PROGRAM, UsageError, emit, warn

BAD_USAGE = 2
CLOSED_PIPE = 141  # What a shell reports for a program that a closed pipe has ended.


class _Parser(ArgumentParser):
    """Prints through `output`, and gives an error one line in place of the whole usage."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        emit(self.format_help().rstrip())


def dispatch(words: list[str], commands: Mapping[str, str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # Its encoding may lack a letter of a title.
            stream.reconfigure(errors="backslashreplace")
    try:
        name, *rest = words
        if name in commands:
            return _run_command(name, commands[name], rest)
        return _run_program(words, commands)
    except UsageError as error:
        warn(str(error))
        if words[0] not in commands:
            from freecell_qt.cli.play import show_refusal

            show_refusal(error)
        return BAD_USAGE
    except BrokenPipeError:
        return CLOSED_PIPE
    except SystemExit as ending:  # How argparse leaves after --help.
        if ending.code:
            raise
        return 0


def _run_command(name: str, summary: str, words: list[str]) -> int:
    # Only the command that runs is imported: `show` has no use for the solver or the database.
    command = import_module(f"freecell_qt.cli.{name}")
    parser = _Parser(prog=f"{PROGRAM} {name}", description=f"{summary.capitalize()}.")
    command.configure(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    # The intermixed parser lets options stand between sources, but mishandles "--".
    parse = parser.parse_args if "--" in words else parser.parse_intermixed_args
    status: int = command.run(parse(words))
    return status


def _run_program(words: list[str], commands: Mapping[str, str]) -> int:
    parser = _Parser(
        prog=PROGRAM,
        usage="%(prog)s [--deal N | FILE]\n       %(prog)s COMMAND ...",
        description="Play FreeCell. With no deal and no file, resume the last game.",
        epilog="commands, each with its own --help:\n"
        + "\n".join(f"  {name:<11} {summary}" for name, summary in commands.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("file", nargs="?", metavar="FILE", help="a board or game record to open")
    start.add_argument("--deal", metavar="N", help="the deal to play")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    arguments, others = parser.parse_known_args(words)
    if others and arguments.file == words[0] and not others[0].startswith("-"):
        parser.error(f"{words[0]} is not a command: the commands are {', '.join(commands)}")
    if others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")

    if arguments.version:
        from freecell_qt.solver.analysis import IS_COMPILED

        emit(f"{PROGRAM} {__version__} ({'compiled' if IS_COMPILED else 'interpreted'} solver)")
        return 0

    from freecell_qt.cli.sources import request_of

    request = request_of(arguments.deal, arguments.file)

    from freecell_qt.cli.play import open_window

    return open_window(request)
