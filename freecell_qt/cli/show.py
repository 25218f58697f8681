"""`freecell-qt show`: boards in the canonical form."""

from argparse import ArgumentParser, Namespace

from freecell_qt.cli.options import add_rule_options, rules_of
from freecell_qt.cli.output import emit, emit_json, move_as_json
from freecell_qt.cli.sources import add_sources, sources
from freecell_qt.engine.rules import legal_moves
from freecell_qt.notation.canonical import write_board


def configure(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_rule_options(parser)


def run(arguments: Namespace) -> int:
    rules = rules_of(arguments)
    for index, (name, position, deal) in enumerate(sources(arguments.sources, rules)):
        board = write_board(position)
        if arguments.json:
            moves = [move_as_json(position, move) for move in legal_moves(position, rules)]
            emit_json({"source": name, "deal": deal, "board": board, "legal_moves": moves})
        else:
            emit(("\n" if index else "") + board.rstrip())
    return 0
