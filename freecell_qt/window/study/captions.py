"""What *Every move* says of the position on show, and the buttons that it offers there."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from freecell_qt.coach.study.savings import saving_from
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.position import Moves
from freecell_qt.engine.tree import Node
from freecell_qt.model.study.study import COSTLY_UNDOS, Branch, Study
from freecell_qt.panels.study.contents import Button, Caption, Marks
from freecell_qt.solver.analysis import Verdict
from freecell_qt.window.study.rows import move_name
from freecell_qt.window.study.topics import undo_words
from freecell_qt.window.study.trying import Trying
from freecell_qt.wording.study import (
    deep_words,
    heading_words,
    lead_words,
    reason_words,
    shorter_words,
)


class Captions(QObject):
    def __init__(
        self,
        study: Study,
        trying: Trying,
        show_figures: Callable[[], object],
        go_on: Callable[[], object],
    ) -> None:
        super().__init__(study)
        self._study, self._trying, self._go_on = study, trying, go_on
        self._show_figures = show_figures
        self.is_of_live_game = False  # Whether the game is still under way, and as it was opened.
        self.is_aid_free = False  # Whether the figures would mark no game as aided.
        # The last node of a shorter way on show, the step that it beats, and where it got to.
        self._shorter: tuple[Node, Step, str] | None = None

    def caption(self, *, spoken: bool = False) -> Caption:
        study = self._study
        if study.watched:
            caption = self._of_watched_line(spoken)
        elif not study.is_on_kept_line:
            caption = self._of_variation(spoken)
        elif study.node is study.kept[-1]:
            caption = self._of_the_end()
        else:
            caption = self._of_kept_step(study.kept[study.node.depth + 1], spoken)
        if not study.has_figures:
            return self._without_figures(caption)
        if self.is_of_live_game and not study.is_on_kept_line:
            go_on = Button(self.tr("Go on from here"), self._go_on, is_primary=True)
            return caption._replace(buttons=(*caption.buttons[:1], go_on))
        return caption

    def pause_button(self) -> Button:
        text = self.tr("Pause") if self._study.is_playing else self.tr("Play on")
        return Button(text, self._study.toggle_playing)

    def _without_figures(self, caption: Caption) -> Caption:
        if self.is_aid_free:
            text = self.tr("Play a move here to see what it costs.")
        else:
            text = self.tr(
                "Stepping through is free. The figures, or a move tried here, count as help."
            )
        show = Button(self.tr("Show the figures"), self._show_figures, is_primary=True)
        return caption._replace(text=text, advice="", buttons=(show,), is_waiting=False)

    def _of_step(self, node: Node, spoken: bool) -> Caption:
        """Return what the step to *node* cost, why, and what was shorter."""
        step = self._study.figures.step(node)
        if step is None:
            return Caption(move_name(node, spoken=spoken), self._outlook(None), is_waiting=True)
        heading = heading_words(step, spoken=spoken)
        if step.reason is None:
            return Caption(heading, self._outlook(step), is_waiting=step.verdict is None)
        is_deep = self._study.figures.is_deep(step)
        return Caption(
            heading,
            deep_words(step) if is_deep else reason_words(step, spoken=spoken),
            shorter_words(step, spoken=spoken, is_deep=is_deep),
            (self._watch_shorter(step),),
            Marks(ringed=() if is_deep else step.reason.others),
        )

    def _of_kept_step(self, played: Node, spoken: bool) -> Caption:
        """The caption is always about the step that was played from the position on show."""
        study, step = self._study, self._study.figures.step(played)
        caption, undone = self._of_step(played, spoken), study.cost_of_undoing(study.node)
        if undone >= COSTLY_UNDOS and not (step and step.reason):
            heading = self.tr("Undos cost %n move(s) here", "", undone)
            text = self.tr("Each move that you took back counted, and so did each undo.")
            then = self.tr("Then: {move}.").format(move=caption.heading)
            caption = caption._replace(heading=heading, text=f"{text} {then}")
        elif undone:
            caption = caption._replace(text=f"{caption.text} {undo_words(undone)}".strip())
        if not (step and step.better):
            return caption._replace(
                buttons=self._watch_best(study.node), marks=Marks(played.step[0])
            )
        if exercise := self._trying.exercise_of(step):
            retry = Button(self.tr("Try again"), partial(self._trying.begin, exercise), True)
            caption = caption._replace(buttons=(retry, *caption.buttons))
        # The move itself can be right, and the cards that followed it home wrong.
        good = step.better[0] if step.better[0] != played.step[0] else None
        return caption._replace(marks=caption.marks._replace(good=good, bad=played.step[0]))

    def _of_variation(self, spoken: bool) -> Caption:
        node = self._study.node
        caption = self._of_step(node, spoken)
        step = self._study.figures.step(node)
        if self._study.branches[node] is Branch.UNDONE and not (step and step.reason):
            # It was a good move, but "cost nothing" would deny what undoing it cost.
            caption = caption._replace(heading=move_name(node, spoken=spoken))
        opening = {
            Branch.TRY: self.tr("Your try: {move}"),
            Branch.UNDONE: self.tr("Undone: {move}"),
        }.get(self._study.branches[node], "{move}")
        return caption._replace(
            heading=opening.format(move=caption.heading),
            buttons=caption.buttons or self._watch_best(node),
        )

    def _of_the_end(self) -> Caption:
        study, step = self._study, self._study.figures.step(self._study.node)
        if study.position.is_won:
            heading = self.tr("Won in %n move(s)", "", study.move_count)
            return Caption(heading, buttons=self._watch_best(study.kept[0]))
        is_live, review = self.is_of_live_game, study.figures.review
        heading = self.tr("Your game stands here") if is_live else self.tr("The game ended here")
        if review and review.loss and review.loss is not review.rewound:
            text = self.tr("It was lost at step {step}.").format(step=review.loss.node.depth)
            back = partial(study.go_to, study.kept[review.loss.node.depth - 1])
            return Caption(heading, text, buttons=(Button(self.tr("See that move"), back, True),))
        buttons = self._watch_best(study.node) or self._watch_best(study.kept[0])
        return Caption(heading, self._outlook(step, is_from_here=True), buttons=buttons)

    def _of_watched_line(self, spoken: bool) -> Caption:
        """Return the caption of a line on show, with an arrow for the move that comes next."""
        study = self._study
        first, last, following = study.watched[0], study.watched[-1], study.following(study.node)
        length = sum(len(node.step) for node in study.watched[1:])
        shorter = self._shorter if self._shorter and self._shorter[0] is last else None
        if study.node is not last and following:
            made = sum(len(node.step) for node in study.watched[1 : following.depth - first.depth])
            heading = self.tr("Move {number} of {length}").format(number=made + 1, length=length)
            text, marks = move_name(following, spoken=spoken) + ".", Marks(following.step[0])
            return Caption(heading, text, buttons=(self.pause_button(),), marks=marks)
        if shorter:
            _, step, text = shorter
            heading = self.tr("This way saves %n move(s)", "", step.cost or 0)
            if step.loses:
                heading = self.tr("This way can still win")
            elif not step.is_cost_proven:
                heading = self.tr("This way saves about %n move(s)", "", step.cost or 0)
            rest = partial(self._watch, last, step.better[length:])
            buttons = (Button(self.tr("Watch the rest"), rest),) * (not last.position.is_won)
            return Caption(heading, text, buttons=buttons)
        if last.position.is_won:
            return Caption(self.tr("That line wins in %n move(s)", "", length))
        return Caption(self.tr("That way ends here, after %n move(s)", "", length))

    def _outlook(self, step: Step | None, *, is_from_here: bool = False) -> str:
        """Return what is known of the position that *step* leads to."""
        if step is None or step.verdict is None:
            return self.tr("Working it out…")
        if step.verdict is Verdict.LOST:
            return self.tr("The game can no longer be won.")
        if (needed := step.needed) is None:
            return self.tr("The solver could not tell whether the game can be won.")
        if needed == 0:
            return self.tr("The game is won.")
        if is_from_here and step.is_proven:
            return self.tr("From here the shortest win takes %n move(s).", "", needed)
        if is_from_here:
            return self.tr("From here a win takes %n move(s), not proven the fewest.", "", needed)
        if step.is_proven:
            return self.tr("The shortest win then takes %n more move(s).", "", needed)
        return self.tr("A win then takes %n more move(s), not proven the fewest.", "", needed)

    def _watch_shorter(self, step: Step) -> Button:
        text = self.tr("Watch the way out") if step.loses else self.tr("Watch the shorter way")
        return Button(text, partial(self._watch_to_the_gain, step))

    def _watch_to_the_gain(self, step: Step) -> None:
        """Play the better line only as far as its gain shows, and note what to say there."""
        study, before = self._study, step.node.parent
        assert before and step.lead
        is_kept = study.branches[step.node] is Branch.KEPT and not step.loses
        saving = saving_from(study.kept, before.depth, step.better) if is_kept else None
        if step.meeting:
            line, text = (
                step.meeting,
                self.tr("Your move leads here too, at best %n move(s) later.", "", step.cost or 0),
            )
        elif saving and saving.saves == step.cost:
            line = saving.better
            text = self.tr("Your game came here too, %n move(s) later.", "", saving.saves)
        else:
            line, text = step.lead.moves, lead_words(step.lead)
            left = len(step.better) - len(line)
            text += " " + self.tr("From here it wins in %n more move(s).", "", left) * bool(left)
        self._watch(before, line)
        self._shorter = study.watched[-1], step, text.strip()

    def _watch_best(self, node: Node) -> tuple[Button, ...]:
        """Return the button to watch the shortest known win from *node*, if there is one."""
        step = self._study.figures.step(node)
        if step is None or not step.needed:
            return ()
        text = self.tr("Watch the best line") if node.parent else self.tr("Watch par")
        return (Button(text, lambda: self._watch(node, step.line)),)

    def _watch(self, node: Node, line: Moves) -> None:
        self._shorter = None
        self._study.watch(node, [(move,) for move in line])
