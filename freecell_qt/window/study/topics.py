"""What there is to learn from a game: the move that lost, the savings, and costly undos."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.lines import CardMove, card_moves
from freecell_qt.coach.study.savings import Saving
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.position import Moves
from freecell_qt.engine.tree import Node
from freecell_qt.model.study.study import Branch, Study
from freecell_qt.panels.study.contents import Marks, TileWords, WayList
from freecell_qt.widgets.labels import Tone
from freecell_qt.wording.ideas import saving_name, saving_words
from freecell_qt.wording.study import heading_words, reason_words
from freecell_qt.wording.ways import folded, part_words

translate = QCoreApplication.translate

_UNDOS_FOR_A_TOPIC = 6  # The moves that undos must cost in one place.


class Side(NamedTuple):
    """One of a topic's two ways."""

    heading: str
    tone: Tone
    watch: str  # The text of its button, if it has one.
    steps: tuple[Moves, ...]
    ending: str  # What is said when it has been watched.


class Topic(NamedTuple):
    node: Node  # Where it begins.
    tile: TileWords
    why: str
    sides: tuple[Side, ...] = ()
    marks: Marks = Marks()
    subject: Saving | Step | None = None

    @property
    def span(self) -> tuple[int, int]:
        """The depths between which the player's way lies."""
        return self.node.depth, self.node.depth + (len(self.sides[0].steps) if self.sides else 1)


def topics_of(study: Study) -> list[Topic]:
    """Return the topics, of which there are none until the savings have been looked for."""
    review = study.figures.review
    if review is None or review.savings is None:
        return []
    topics = [_of_saving(study, saving) for saving in review.savings]
    explained = None
    if review.loss:
        topics.insert(0, _of_loss(study, review.loss))
        explained = _fork(study, review.loss.node) if review.loss is review.rewound else None
    costliest = max(
        (node for node in study.kept if node is not explained), key=study.cost_of_undoing
    )
    if study.cost_of_undoing(costliest) >= _UNDOS_FOR_A_TOPIC:
        topics.append(_of_undos(study, costliest))
    return topics


def way_lists(topic: Topic, watched: int | None, moves_made: int) -> Iterator[WayList]:
    """Yield each side. What both have is quiet, and the next move of the *watched* stands out."""
    told = [card_moves(topic.node.position, sum(side.steps, ())) for side in topic.sides]
    for index, (side, line) in enumerate(zip(topic.sides, told, strict=True)):
        parts, others = folded(line), list(told[1 - index])
        lines: list[tuple[str, Tone]] = []
        for part, end in zip(parts, accumulate(map(len, parts)), strict=True):
            tone: Tone = "" if part[0].is_aside and not _take(others, part[0]) else "quiet"
            is_next = index == watched and end - len(part) <= moves_made < end
            lines.append((part_words(part, is_narrow=True), "accent" if is_next else tone))
        nothing: tuple[str, Tone] = translate("Topics", "Leave it all as it is"), ""
        yield WayList(side.heading, side.tone, tuple(lines) or (nothing,))


def steps_of(line: Moves) -> tuple[Moves, ...]:
    """Return *line* as steps to watch: each row of cards that go home is one."""
    steps: list[Moves] = []
    for move in line:
        if steps and move.target.is_foundation and steps[-1][0].target.is_foundation:
            steps[-1] += (move,)
        else:
            steps.append((move,))
    return tuple(steps)


def undo_words(moves: int) -> str:
    return translate(
        "Topics", "The moves that you took back, and the undos, cost %n move(s).", "", moves
    )


def _take(moves: list[CardMove], move: CardMove) -> bool:
    if is_there := move in moves:
        moves.remove(move)
    return is_there


def _marks(played: Sequence[Moves], better: Moves, ringed: Marks) -> Marks:
    good, bad = next(iter(better), None), played[0][0]
    return ringed._replace(good=good if good != bad else None, bad=bad)


def _of_saving(study: Study, saving: Saving) -> Topic:
    if saving.wins:
        place = translate("Topics", "Step {first} to the end")
        ending = translate("Topics", "Both ways win: yours in {yours}, the shorter in {shorter}.")
    else:
        place = translate("Topics", "Steps {first} to {last}")
        ending = translate(
            "Topics", "Both ways meet here: yours in {yours}, the shorter in {shorter}."
        )
    if saving.end == saving.start + 1:
        place = translate("Topics", "Step {first}")
    played, better = len(saving.played), len(saving.better)
    ending = ending.format(yours=translate("Topics", "%n move(s)", "", played), shorter=better)
    steps = tuple(node.step for node in study.kept[saving.start + 1 : saving.end + 1])
    yours = translate("Topics", "You: %n move(s)", "", played)
    shorter = translate("Topics", "Shorter: %n move(s)", "", better)
    watch = translate("Topics", "Watch shorter")
    return Topic(
        study.kept[saving.start],
        TileWords(
            saving_name(saving),
            place.format(first=saving.start + 1, last=saving.end),
            translate("Topics", "saves {count}").format(count=saving.saves),
            "accent",
        ),
        saving_words(saving),
        (
            Side(yours, "bad", translate("Topics", "Watch yours"), steps, ending),
            Side(shorter, "accent", watch, steps_of(saving.better), ending),
        ),
        _marks(steps, saving.better, Marks(ringed=saving.why.cards)),
        saving,
    )


def _of_loss(study: Study, loss: Step) -> Topic:
    node, why = loss.node, reason_words(loss)
    if loss.reason and loss.reason.others:  # "After this" alone could mean the way that still wins.
        why = f"{heading_words(loss)}. {why}"
    assert node.parent and loss.lead and loss.reason
    place = translate("Topics", "Step {first}")
    if study.branches[node] is not Branch.KEPT:
        place = translate("Topics", "Step {first}, which you undid")
        why += " " + undo_words(study.cost_of_undoing(_fork(study, node)))
    lost = translate("Topics", "From here no way wins.")
    alive = translate("Topics", "From here the game can still be won.")
    you, wins = translate("Topics", "You"), translate("Topics", "Still wins")
    watch = translate("Topics", "Watch the way out")
    return Topic(
        node.parent,
        TileWords(
            translate("Topics", "The move that lost"),
            place.format(first=node.depth),
            translate("StudyRows", "loses"),
            "bad",
        ),
        why,
        (
            Side(you, "bad", "", (node.step,), lost),
            Side(wins, "accent", watch, steps_of(loss.lead.moves), alive),
        ),
        _marks([node.step], loss.better, Marks(ringed=loss.reason.others)),
        loss,
    )


def _of_undos(study: Study, node: Node) -> Topic:
    moves = study.cost_of_undoing(node)
    tile = TileWords(
        translate("Topics", "Look before you move"),
        translate("Topics", "Before step {first}").format(first=node.depth + 1),
        translate("Topics", "cost {count}").format(count=moves),
        "accent",
    )
    return Topic(node, tile, undo_words(moves))


def _fork(study: Study, node: Node) -> Node:
    """Return the node of the kept line from which the line of *node* branches off."""
    return next(each for each in reversed(node.path()) if study.branches[each] is Branch.KEPT)
