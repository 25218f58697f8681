"""The positions of a game as a tree. A step that is undone stays in it, as a branch."""

from dataclasses import dataclass, field, replace

from freecell_qt.engine.automation import Automation, finishing_moves, qualifies, rising_cards
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Move, Moves, Position
from freecell_qt.engine.rules import Rules, play, play_all


@dataclass(eq=False, repr=False)
class Node:
    """A position, with the step that led to it and the steps that were played from it.

    >>> from freecell_qt.engine.deals import deal
    >>> from freecell_qt.engine.position import CELLS, COLUMNS
    >>> root = Node(deal(617), Rules())
    >>> child = root.grow((Move(COLUMNS[0], CELLS[0]),))
    >>> child.position[CELLS[0]], child.path() == [root, child]
    ((JD,), True)
    """

    position: Position
    rules: Rules
    parent: "Node | None" = None
    step: Moves = ()  # The moves from the parent to here.
    depth: int = 0  # The number of steps from the root to here.
    held_back: frozenset[Card] = frozenset()
    children: "dict[Moves, Node]" = field(default_factory=dict)  # In the order of their making.

    def path(self) -> "list[Node]":
        """Return the nodes from the root to this one, both included."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> Moves:
        """Return all the moves that lead from the root to this node."""
        return tuple(move for node in self.path() for move in node.step)

    def copy_tree(self) -> "dict[Node, Node]":
        """Return a copy of each node of this root's tree. The copies form a tree of their own."""
        copies = {self: replace(self, children={})}
        pending = [self]
        while pending:
            node = pending.pop()
            for step, child in node.children.items():
                copies[child] = replace(child, parent=copies[node], children={})
                copies[node].children[step] = copies[child]
                pending.append(child)
        return copies

    def plan(self, move: Move, automation: Automation) -> Moves:
        """Return *move* and the cards that follow it home, or raise `IllegalMoveError`."""
        position = play(self.position, self.rules, move)
        if move.source.is_foundation:
            return (move,)
        risen, position = rising_cards(position, automation.send_home, self._held_back_after(move))
        # A board that qualifies for the finish from its start finishes after any first move.
        finishes = qualifies(position, automation.finish) or (
            self.parent is None and qualifies(self.position, automation.finish)
        )
        return (move, *risen, *(finishing_moves(position) if finishes else ()))

    def grow(self, step: Moves) -> "Node":
        """Return the child that *step* leads to, or raise `IllegalMoveError`.

        A step that was played from here before leads to the same child.
        """
        if step not in self.children:
            position = play_all(self.position, self.rules, step)
            held_back = self._held_back_after(step[0])
            if held_back:
                held_back = frozenset(c for c in held_back if c.rank > position.home_rank(c.suit))
            self.children[step] = Node(position, self.rules, self, step, self.depth + 1, held_back)
        return self.children[step]

    def _held_back_after(self, move: Move) -> frozenset[Card]:
        """A card taken back does not go home by itself until the player has moved it again."""
        cards = self.position.cards_of(move)
        if move.source.is_foundation:
            return self.held_back.union(cards)
        return self.held_back.difference(cards) if self.held_back else self.held_back
