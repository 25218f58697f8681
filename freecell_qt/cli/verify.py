"""`freecell-qt verify`: replay game records."""

from argparse import ArgumentParser, Namespace

from freecell_qt.cli.options import add_rule_options, rules_of
from freecell_qt.cli.output import emit, emit_json, printable
from freecell_qt.cli.sources import errors_of, reading_of, seated
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import Problem, ReadError, word
from freecell_qt.notation.readings import AmbiguousBoard, Board, DealNumber, Record, Records

ILLEGAL_MOVE = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a file of game records, or - for standard input"
    )
    add_rule_options(parser)


def run(arguments: Namespace) -> int:
    report = _report_as_json if arguments.json else _report_as_text
    status = 0
    for name in arguments.files:
        for record in _records(name, rules_of(arguments)):
            report(name, record)
            if record.error:
                status = ILLEGAL_MOVE
    return status


def _records(name: str, rules: Rules) -> tuple[Record, ...]:
    """A deal or a board alone is the record of a game that has not begun."""
    with errors_of(name):
        match reading_of(name, rules):
            case Records(records):
                return records
            case DealNumber(number):
                return (Record("", Game.dealt(number, rules)),)
            case Board(position, number):
                return (Record("", Game(seated(position, rules), rules, number)),)
            case AmbiguousBoard():
                raise ReadError.of(Problem.AMBIGUOUS)


def _result(record: Record) -> str:
    if record.error:
        return "illegal"
    return "won" if record.game.is_won else "unfinished"


def _report_as_json(name: str, record: Record) -> None:
    emit_json(
        {
            "source": name,
            "title": record.title,
            "deal": record.game.deal,
            "result": _result(record),
            "move_count": record.game.move_count,
            "board": write_board(record.game.position),
            "error": word(record.error) if record.error else None,
            "notes": [word(note) for note in record.notes],
        }
    )


def _report_as_text(name: str, record: Record) -> None:
    game = record.game
    start = "board" if game.deal is None else f"deal {game.deal}"
    count = f"{game.move_count} move{'' if game.move_count == 1 else 's'}"
    outcome = word(record.error) if record.error else f"{_result(record)} after {count}"
    emit(printable(f"{name}: {start}: {outcome}"))
    for note in record.notes:
        emit(printable(f"  note: {word(note)}"))
