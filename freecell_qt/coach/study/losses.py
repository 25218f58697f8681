"""Why a lost position is lost, where that can be said of one card."""

from freecell_qt.coach.study.reasons import Explanation, Fact
from freecell_qt.engine.position import COLUMNS
from freecell_qt.engine.rules import legal_moves
from freecell_qt.engine.tree import Node

_MOST_POSITIONS = 200  # About 50 ms. A wider loss has no reason that a player could follow.


def reason_for_loss(node: Node) -> Explanation:
    """Return why the game is lost at *node*: its lowest card that can never be uncovered."""
    assert node.parent
    card = node.parent.position.cards_of(node.step[0])[0]
    buried = {covered for column in COLUMNS for covered in node.position[column]}
    seen, pending = {node.position.shape}, [node.position]
    while pending:
        here = pending.pop()
        buried.difference_update(pile[-1] for pile in here if pile)
        for there in map(here.after, legal_moves(here, node.rules)):
            if there.shape not in seen:
                seen.add(there.shape)
                pending.append(there)
        if len(seen) > _MOST_POSITIONS or not buried:
            return Explanation(Fact.LOSES, card)
    return Explanation(Fact.BURIES, card, (min(buried),))
