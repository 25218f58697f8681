"""A game as a row of scenes, for the replay and the review."""

from typing import NamedTuple

from freecell_qt.engine.game import Action, Game
from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.tree import Node


class Scene(NamedTuple):
    node: Node
    move_count: int
    action: Action | None = None  # What led here; None at the start.
    moves: Moves = ()  # Empty for an undo or a restart.

    @property
    def position(self) -> Position:
        return self.node.position


def scenes_of(game: Game) -> list[Scene]:
    """Return the start, and what each entry of the log led to."""
    scenes = [Scene(*game.visits[0])]
    for entry, (node, move_count) in zip(game.log, game.visits[1:], strict=True):
        if entry.action is not Action.AID:
            moves = () if entry.action is Action.UNDO else node.step
            scenes.append(Scene(node, move_count, entry.action, moves))
    return scenes
