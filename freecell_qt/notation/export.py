"""A game as a record that reads back the same, whatever the reader's own rules."""

from collections.abc import Iterator
from textwrap import wrap

from freecell_qt.engine.game import Action, Game
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.standard import SAME_STEP, write_move
from freecell_qt.notation.titles import write_format_line

_LINE_WIDTH = 70  # Mail programs do not wrap lines this short.


def write_record(game: Game) -> str:
    """Return the whole history of *game* as text.

    >>> from freecell_qt.notation.reader import read
    >>> print(write_record(read("#617\\n1a undo").records[0].game), end="")
    #617
    Format: freecell-qt 1; run limit: linear; cells: 4
    1a undo
    """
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
