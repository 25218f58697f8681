"""The `freecell-qt` program.

The window's start-up waits for this module, so it imports nothing that a plain launch can skip.
"""

import sys

# Each subcommand is the module of that name here, with `configure(parser)` and `run(arguments)`.
COMMANDS = {
    "show": "print each board in the canonical form",
    "solve": "give a verdict, and a solution where there is one",
    "verify": "replay each game record in the files",
    "review": "show where the moves of each game record went",
    "rate": "say how hard each deal is for a person",
    "history": "list the stored games, oldest first",
    "backup": "write all that is stored to one file",
    "merge": "add the games of a backup, or of any games.sqlite3",
}

INTERRUPTED = 130  # What a shell reports for a program that Ctrl+C has ended.


def main(argv: list[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    words = sys.argv[1:] if argv is None else argv
    try:
        if words:
            from freecell_qt.cli.dispatch import dispatch

            return dispatch(words, COMMANDS)
        from freecell_qt.cli.play import open_window

        return open_window(None)
    except KeyboardInterrupt:
        return INTERRUPTED
