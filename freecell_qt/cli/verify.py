"""`freecell-qt verify`: replay game records."""

from argparse import ArgumentParser, Namespace

from freecell_qt.cli.options import add_rule_options, rules_of
from freecell_qt.cli.output import emit, emit_json, printable
from freecell_qt.cli.sources import add_files, records_in
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import word
from freecell_qt.notation.replay import PlayedRecord, replay

ILLEGAL_MOVE = 1


def configure(parser: ArgumentParser) -> None:
    add_files(parser)
    add_rule_options(parser)


def run(arguments: Namespace) -> int:
    status = 0
    for name in arguments.files:
        for record in records_in(name, rules_of(arguments)):
            # A record would keep its game, and a catalogue's games would fill the memory.
            played = replay(record.script)
            if arguments.json:
                emit_json(record_as_json(name, record.title, played))
            else:
                emit(record_in_words(name, played))
            if played.error:
                status = ILLEGAL_MOVE
    return status


def _result(played: PlayedRecord) -> str:
    if played.error:
        return "illegal"
    return "won" if played.game.is_won else "unfinished"


def record_as_json(name: str, title: str, played: PlayedRecord) -> dict[str, object]:
    """Return the keys that `verify` and `review` share."""
    return {
        "source": name,
        "title": title,
        "deal": played.game.deal,
        "result": _result(played),
        "move_count": played.game.move_count,
        "board": write_board(played.game.position),
        "error": word(played.error) if played.error else None,
        "notes": [word(note) for note in played.notes],
    }


def record_in_words(name: str, played: PlayedRecord) -> str:
    game = played.game
    start = "board" if game.deal is None else f"deal {game.deal}"
    count = f"{game.move_count} move{'' if game.move_count == 1 else 's'}"
    outcome = word(played.error) if played.error else f"{_result(played)} after {count}"
    lines = [f"{name}: {start}: {outcome}", *(f"  note: {word(note)}" for note in played.notes)]
    return "\n".join(map(printable, lines))
