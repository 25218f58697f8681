"""A study as the rows of its list of moves, and as the points of its chart."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.lines import CardMove, card_moves
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.tree import Node
from freecell_qt.model.study.study import COSTLY_UNDOS, Branch, Study
from freecell_qt.panels.study.contents import ChartPoint, Row, RowWords
from freecell_qt.solver.analysis import Verdict
from freecell_qt.widgets.labels import Tone
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.study import heading_words
from freecell_qt.wording.ways import line_words, part_words, run_move_words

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
    line = [
        node
        for node in (*study.variation, *_onward(study))
        if study.branches[node] is not Branch.KEPT
    ]
    rows: list[Row] = []
    for node, played in zip(study.kept, [*study.kept[1:], None], strict=True):
        if rows and _joins_the_row(study, rows[-1], node, played):
            rows[-1] = rows[-1]._replace(steps=rows[-1].steps + 1)
        else:
            rows.append(Row(node, played))
        for child in node.children.values():
            if line and child is line[0]:
                rows += (Row(each, each, True) for each in line)
            elif study.branches[child] in (Branch.TRY, Branch.UNDONE):
                rows.append(Row(child, child, True))
    # The current row is always the step that the caption speaks of.
    if study.node in study.watched[:-1]:
        played = study.following(study.node)
        found = [index for index, row in enumerate(rows) if row.played is played]
    else:
        found = [index for index, row in enumerate(rows) if row.target is study.node]
    if not found:  # The step is folded into a row that begins before it.
        depth = study.node.depth
        found = [
            i for i, row in enumerate(rows) if not row.is_variation and row.target.depth <= depth
        ]
    return rows, found[-1]


def _joins_the_row(study: Study, row: Row, node: Node, played: Node | None) -> bool:
    """Return whether the step to *played* and the last *row* do nothing but send cards home."""

    def is_plain(before: Node, after: Node | None) -> bool:
        if after is None or not after.step[0].target.is_foundation:
            return False
        step = study.figures.step(after)
        return len(before.children) == 1 and not (
            (step and step.reason) or study.cost_of_undoing(before)
        )

    return not row.is_variation and is_plain(node, played) and is_plain(row.target, row.played)


def _onward(study: Study) -> Iterator[Node]:
    """Yield the rest of the variation or the watched line on show."""
    node = study.node
    while (study.watched or not study.is_on_kept_line) and (following := study.following(node)):
        yield following
        node = following


def move_name(node: Node, *, spoken: bool = False) -> str:
    assert node.parent
    return sentence(run_move_words(CardMove.of(node.parent.position, node.step[0]), spoken=spoken))


def row_words(study: Study, row: Row) -> RowWords:
    if row.played is None:
        words = _end_words(study)
        return RowWords("", words, words)
    if row.steps > 1:
        return _folded_words(study, row)
    node, branch = row.played, study.branches[row.played]
    step = study.figures.step(node) if branch is not Branch.BEST else None
    text, spoken = move_name(node), move_name(node, spoken=True)
    if branch is Branch.BEST and node.parent and len(node.step) > 1:  # It is a row of cards home.
        told = card_moves(node.parent.position, node.step)
        text, spoken = line_words(told), sentence(line_words(told, spoken=True))
    if step:
        spoken = heading_words(step, spoken=True)
    if not row.is_variation:
        badge, tone, is_proven = _badge(study, step, "")
        if (undone := study.cost_of_undoing(row.target)) and study.has_figures:
            undos = translate("StudyRows", "undos +{count}").format(count=undone)
            badge, spoken = ", ".join(filter(None, (undos, badge))), f"{undos}, {spoken}"
            tone = "accent" if undone >= COSTLY_UNDOS and tone == "quiet" else tone
        return RowWords(str(node.depth), text, f"{node.depth}, {spoken}", badge, tone, is_proven)
    if node.parent and study.branches[node.parent] is Branch.KEPT:
        opening = {
            Branch.TRY: translate("StudyRows", "Your try: {move}"),
            Branch.UNDONE: translate("StudyRows", "Undone: {move}"),
            Branch.BEST: translate("StudyRows", "Best: {move}"),
        }[branch]
        text, spoken = opening.format(move=text), opening.format(move=spoken)
    return RowWords("", text, spoken, *_badge(study, step, translate("StudyRows", "as short")))


def _folded_words(study: Study, row: Row) -> RowWords:
    first = row.target.depth + 1
    moves = (move for node in study.kept[first : first + row.steps] for move in node.step)
    told = card_moves(row.target.position, moves)
    steps = translate("Topics", "Steps {first} to {last}")
    spoken = (
        f"{steps.format(first=first, last=first + row.steps - 1)}, {part_words(told, spoken=True)}"
    )
    return RowWords(str(first), sentence(part_words(told)), spoken)


def _end_words(study: Study) -> str:
    if study.kept[-1].position.is_won:
        return translate("StudyRows", "The win")
    if len(study.kept) == 1:
        return translate("StudyRows", "The start")
    return translate("StudyRows", "The last position")


def _badge(study: Study, step: Step | None, if_free: str) -> tuple[str, Tone, bool]:
    """Return a step's cost in a few signs, its tone, and whether it is proven."""
    if step is None or step.verdict is None or step.before.verdict is Verdict.LOST:
        return "", "quiet", True
    if step.loses:
        return translate("StudyRows", "loses"), "bad", True
    if not step.cost:
        return if_free * (step.cost == 0 and step.is_cost_proven), "quiet", True
    cost = f"+{step.cost}{'' if step.is_cost_proven else '?'}"
    if study.figures.is_deep(step):
        return translate("StudyRows", "{cost} deep").format(cost=cost), "quiet", True
    return cost, "accent", step.is_cost_proven


def points(study: Study) -> list[ChartPoint]:
    last = len(study.kept) - 1
    return [_point(study, depth) for depth in (*range(0, last, 1 + last // _MOST_POINTS), last)]


def _point(study: Study, depth: int) -> ChartPoint:
    if study.figures.review is None:
        return ChartPoint(depth)
    step, *played = study.figures.review.steps[depth : depth + 2]
    # Undos are drawn with the step after them, and so the first point is par itself.
    counted = study.counts[depth] - study.cost_of_undoing(step.node) * bool(played)
    total = None if step.needed is None else counted + step.needed
    fault: Tone = ""
    if played and played[0].reason:
        fault = (
            "bad" if played[0].loses else "quiet" if study.figures.is_deep(played[0]) else "accent"
        )
    if study.cost_of_undoing(step.node) >= COSTLY_UNDOS and fault != "bad":
        fault = "accent"
    return ChartPoint(depth, total, step.is_proven, step.verdict is Verdict.LOST, fault)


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
