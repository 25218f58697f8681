"""A game as a row of scenes, for the replay and the review."""

from typing import NamedTuple

from freecell_qt.engine.automation import Moves
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules


class Scene(NamedTuple):
    position: Position
    move_count: int
    action: Action | None = None  # What led here; None at the start.
    moves: Moves = ()  # Empty for an undo or a restart.


def scenes_of(game: Game) -> list[Scene]:
    """Return the start, and what each entry of the log led to."""
    scenes = [Scene(game.start, 0)]
    done: list[Moves] = []
    undone: list[Moves] = []
    for entry, moment in zip(game.log, game.moments[1:], strict=True):
        moves = undone.pop() if entry.action is Action.REDO else entry.moves
        if moves:
            done.append(moves)
        elif entry.action is Action.UNDO:
            undone.append(done.pop())
        if entry.action is not Action.AID:
            scenes.append(Scene(*moment, entry.action, moves))
    return scenes


def game_of_line(start: Position, rules: Rules, line: Moves) -> Game:
    """Return a game that plays *line*, one move a step."""
    return Game(start, rules, log=(Entry(Action.MOVE, (move,)) for move in line))
