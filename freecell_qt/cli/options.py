"""The options that several subcommands share."""

from argparse import ArgumentParser, Namespace

from freecell_qt.engine.position import CELLS
from freecell_qt.engine.rules import Rules, RunLimit


def add_rule_options(parser: ArgumentParser) -> None:
    default = Rules()
    parser.add_argument(
        "--run-limit",
        choices=[limit.value for limit in RunLimit],
        default=default.run_limit.value,
        help="how many cards may move together (default: %(default)s)",
    )
    parser.add_argument(
        "--cells",
        type=int,
        choices=range(len(CELLS) + 1),
        default=default.cell_count,
        help="the number of free cells (default: %(default)s)",
    )


def rules_of(arguments: Namespace) -> Rules:
    return Rules.read(arguments.run_limit, arguments.cells)
