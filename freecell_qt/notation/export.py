"""A game as a record that reads back the same, whatever the reader's own rules."""

from collections.abc import Iterator
from textwrap import wrap

from freecell_qt.engine.game import Action, Game
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.standard import SAME_STEP, write_move
from freecell_qt.notation.titles import write_format_line

_LINE_WIDTH = 70  # Narrow enough that mail does not wrap it.


def write_record(game: Game) -> str:
    start = write_board(game.start) if game.deal is None else f"#{game.deal}\n"
    lines = [write_format_line(game.rules), *wrap(" ".join(_words(game)), _LINE_WIDTH)]
    return start + "".join(line + "\n" for line in lines)


def _words(game: Game) -> Iterator[str]:
    for entry, before in zip(game.log, game.visits, strict=False):
        if entry.action is not Action.MOVE:
            yield entry.action.value
        position = before.node.position
        for index, move in enumerate(entry.moves):
            is_the_players = entry.action is Action.MOVE and index == 0
            yield ("" if is_the_players else SAME_STEP) + write_move(position, move)
            position = position.after(move)
