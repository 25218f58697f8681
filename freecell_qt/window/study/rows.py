"""A study as the rows of its list of moves, and as the points of its chart."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.tree import Node
from freecell_qt.model.study.study import Origin, Study
from freecell_qt.panels.study.contents import COSTLY, Point, Row, RowWords
from freecell_qt.solver.analysis import Verdict
from freecell_qt.table.colours import ALARM
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.moves import short_move_words
from freecell_qt.wording.study import heading_words

translate = QCoreApplication.translate

_MOST_POINTS = 400  # The chart of a longer game leaves some out, as they would share a pixel.


def kept_depth(study: Study) -> int:
    """Return the depth of the kept node that is on show, or that the variation on show leaves."""
    return study.node.depth - len(study.variation)


def listed(study: Study) -> tuple[list[Row], int]:
    """Return the rows, and the index of the current one.

    A step of the game is shown from the position before it, where its arrow can be drawn. A
    variation is shown as it is played, from the position after each step.
    """
    branch = [
        node
        for node in (*study.variation, *_onward(study))
        if study.origins[node] is not Origin.KEPT
    ]
    rows = []
    for node, played in zip(study.kept, [*study.kept[1:], None], strict=True):
        rows.append(Row(node, played))
        for child in node.children.values():
            if branch and child is branch[0]:
                rows += (Row(each, each, True) for each in branch)
            elif study.origins[child] in (Origin.TRY, Origin.UNDONE):
                rows.append(Row(child, child, True))
    # The current row is always the step that the caption speaks of.
    if study.node in study.watched[:-1]:
        played = study.following(study.node)
        return rows, next(index for index, row in enumerate(rows) if row.played is played)
    return rows, next(index for index, row in enumerate(rows) if row.target is study.node)


def _onward(study: Study) -> Iterator[Node]:
    """Yield the rest of the variation or the watched line on show."""
    node = study.node
    while (study.watched or not study.is_on_kept_line) and (following := study.following(node)):
        yield following
        node = following


def move_name(node: Node, *, spoken: bool = False) -> str:
    assert node.parent
    return sentence(short_move_words(node.parent.position, node.step[0], spoken=spoken))


def row_words(study: Study, row: Row) -> RowWords:
    if row.played is None:
        words = _end_words(study)
        return RowWords("", words, words)
    node, origin = row.played, study.origins[row.played]
    step = study.figures.step(node) if origin is not Origin.BEST else None
    text, spoken = move_name(node), move_name(node, spoken=True)
    if step:
        spoken = heading_words(step, spoken=True)
    if not row.is_variation:
        return RowWords(str(node.depth), text, f"{node.depth}, {spoken}", *_badge(step, ""))
    if node.parent and study.origins[node.parent] is Origin.KEPT:
        opening = {
            Origin.TRY: translate("StudyRows", "Your try: {move}"),
            Origin.UNDONE: translate("StudyRows", "Undone: {move}"),
            Origin.BEST: translate("StudyRows", "Best: {move}"),
        }[origin]
        text, spoken = opening.format(move=text), opening.format(move=spoken)
    return RowWords("", text, spoken, *_badge(step, translate("StudyRows", "as short")))


def _end_words(study: Study) -> str:
    if study.kept[-1].position.is_won:
        return translate("StudyRows", "The win")
    if len(study.kept) == 1:
        return translate("StudyRows", "The start")
    return translate("StudyRows", "The last position")


def _badge(step: Step | None, if_free: str) -> tuple[str, QColor | None, bool]:
    """Return a step's cost in a few signs, its colour, and whether it is proven."""
    if step is None or step.verdict is None or step.before.verdict is Verdict.LOST:
        return "", None, True
    if step.loses:
        return translate("StudyRows", "loses"), ALARM, True
    doubt = "" if step.is_cost_proven else "?"
    if step.cost:
        return f"+{step.cost}{doubt}", COSTLY, step.is_cost_proven
    return (if_free if step.cost == 0 else "") + doubt, None, step.is_cost_proven


def points(study: Study) -> list[Point]:
    last = len(study.kept) - 1
    return [_point(study, depth) for depth in (*range(0, last, 1 + last // _MOST_POINTS), last)]


def _point(study: Study, depth: int) -> Point:
    if study.figures.review is None:
        return Point(depth)
    step, *played = study.figures.review.steps[depth : depth + 2]
    # The first point is par itself, so undos at the start are drawn with the first step.
    counted = study.counts[depth] if depth else 0
    total = None if step.needed is None else counted + step.needed
    fault = (ALARM if played[0].loses else COSTLY) if played and played[0].reason else None
    return Point(depth, total, step.is_proven, step.verdict is Verdict.LOST, fault)


def point_words(study: Study, depth: int) -> str:
    """Return the tool tip of the chart at the kept node of *depth*."""
    played = study.kept[depth + 1] if depth + 1 < len(study.kept) else None
    if played is None:
        return _end_words(study)
    step = study.figures.step(played)
    words = f"{played.depth}. {heading_words(step) if step else move_name(played)}"
    if total := _point(study, played.depth).total:
        words += "\n" + translate("StudyRows", "At best, %n move(s) in all", "", total)
    return words
