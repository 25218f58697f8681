"""`freecell-qt verify`: replay game records."""

from argparse import ArgumentParser, Namespace

from freecell_qt.cli.options import add_rule_options, rules_of
from freecell_qt.cli.output import emit, emit_json, printable
from freecell_qt.cli.sources import errors_of, reading_of
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import Problem, ReadError, word
from freecell_qt.notation.reader import seated
from freecell_qt.notation.readings import AmbiguousBoard, Board, DealNumber, Record, Records
from freecell_qt.notation.replay import Replay, Script, replay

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
            # A record would keep its game, and a catalogue's games would fill the memory.
            played = replay(record.script)
            report(name, record.title, played)
            if played.error:
                status = ILLEGAL_MOVE
    return status


def _records(name: str, rules: Rules) -> tuple[Record, ...]:
    """A deal or a board alone is the record of a game that has not begun."""
    with errors_of(name):
        match reading_of(name, rules):
            case Records(records):
                return records
            case DealNumber(number):
                return (Record("", Script(number, number, rules)),)
            case Board(position, number):
                return (Record("", Script(seated(position, rules), number, rules)),)
            case AmbiguousBoard():
                raise ReadError.of(Problem.AMBIGUOUS)


def _result(played: Replay) -> str:
    if played.error:
        return "illegal"
    return "won" if played.game.is_won else "unfinished"


def _report_as_json(name: str, title: str, played: Replay) -> None:
    emit_json(
        {
            "source": name,
            "title": title,
            "deal": played.game.deal,
            "result": _result(played),
            "move_count": played.game.move_count,
            "board": write_board(played.game.position),
            "error": word(played.error) if played.error else None,
            "notes": [word(note) for note in played.notes],
        }
    )


def _report_as_text(name: str, _title: str, played: Replay) -> None:
    game = played.game
    start = "board" if game.deal is None else f"deal {game.deal}"
    count = f"{game.move_count} move{'' if game.move_count == 1 else 's'}"
    outcome = word(played.error) if played.error else f"{_result(played)} after {count}"
    emit(printable(f"{name}: {start}: {outcome}"))
    for note in played.notes:
        emit(printable(f"  note: {word(note)}"))
