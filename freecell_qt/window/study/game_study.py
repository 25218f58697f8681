"""The study of one game: what is said of each step, and what the player is offered there."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.tree import Node
from freecell_qt.model.study.challenge import Challenge, Outcome
from freecell_qt.model.study.study import Origin, Study
from freecell_qt.panels.study.contents import Caption, Header, Offer
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.table.view import TableView
from freecell_qt.window.study import captions
from freecell_qt.window.study.board import StudyBoard
from freecell_qt.window.study.rows import kept_depth, move_name
from freecell_qt.window.study.summary import header_of
from freecell_qt.wording.moves import short_move_words

Key = Qt.Key


class GameStudy(StudyBoard):
    go_on_asked = Signal()  # She wants the position on show in her live game.

    def __init__(
        self, study: Study, title: str, view: TableView, frame: TableFrame, parent: QObject
    ) -> None:
        self._study, self._title = study, title
        self._challenge: Challenge | None = None
        self.is_of_live_game = False  # Whether the game is still under way, and as it was opened.
        self.is_aid_free = False  # Whether the figures would mark no game as aided.
        super().__init__(view, frame, parent)
        study.changed.connect(self.refresh)
        study.updated.connect(self.refresh)

    @property
    def study(self) -> Study:
        return self._study

    def header(self) -> Header:
        return header_of(self._study, self._title)

    def go_to(self, node: Node) -> None:
        self._challenge = None
        super().go_to(node)

    def press(self, key: int) -> bool:
        if key in (Key.Key_PageDown, Key.Key_PageUp):
            if node := self._next_costly(backwards=key == Key.Key_PageUp, wraps=True):
                self.go_to(node)
            return True
        if key in (Key.Key_Right, Key.Key_Down):
            self._challenge = None
        return super().press(key)

    def refresh(self) -> None:
        if self._challenge and not self._challenge.is_on_show:
            self._challenge = None
        super().refresh()
        has_any, button = bool(self._study.costly_nodes()), self.panel.next_costly
        # A button that is disabled while it has the focus would pass that on to the table.
        if button.hasFocus() and not has_any:
            self.panel.moves.setFocus()
        button.setEnabled(has_any)

    def caption(self, *, spoken: bool) -> Caption:
        study = self._study
        if self._challenge:
            return self._of_challenge(self._challenge, spoken)
        if study.watched:
            caption = captions.of_watched_line(study, spoken=spoken)
        elif not study.is_on_kept_line:
            caption = self._of_variation(spoken)
        elif study.node is study.kept[-1]:
            caption = self._of_the_end()
        else:
            caption = self._of_kept_step(study.kept[study.node.depth + 1], spoken)
        if not study.has_figures:
            return self._without_figures(caption)
        if self.is_of_live_game and not study.is_on_kept_line:
            go_on = Offer(self.tr("Go on from here"), self.go_on_asked.emit, is_primary=True)
            return caption._replace(offers=(*caption.offers[:1], go_on))
        return caption

    def _without_figures(self, caption: Caption) -> Caption:
        if self.is_aid_free:
            text = self.tr("Play a move here to see what it costs.")
        else:
            text = self.tr(
                "Stepping through is free. The figures, or a move tried here, count as help."
            )
        show = Offer(self.tr("Show the figures"), self._study.note_aid, is_primary=True)
        return caption._replace(text=text, offers=(show,), is_waiting=False)

    def _of_kept_step(self, played: Node, spoken: bool) -> Caption:
        """The caption is always about the step that she played from the position on show."""
        study, step = self._study, self._study.figures.step(played)
        if step is None:
            name = move_name(played, spoken=spoken)
            return Caption(name, captions.outlook(None), good=played.step[0], is_waiting=True)
        caption = captions.of_step(step, spoken=spoken)
        if undone := study.cost_of_undoing(study.node):
            undoing = self.tr("Before it, undoing cost %n move(s).", "", undone)
            caption = caption._replace(text=f"{caption.text} {undoing}")
        if not step.better:
            return caption._replace(offers=self._watch_best(study.node), good=played.step[0])
        retry = Offer(self.tr("Try again"), partial(self._try_again, study.node), is_primary=True)
        # The move itself can be right, and the cards that followed it home wrong.
        good = step.better[0] if step.better[0] != played.step[0] else None
        return caption._replace(
            offers=(retry, self._watch_shorter(step)), good=good, bad=played.step[0]
        )

    def _of_variation(self, spoken: bool) -> Caption:
        study, node = self._study, self._study.node
        step = study.figures.step(node)
        if step is None:
            caption = Caption(
                move_name(node, spoken=spoken), captions.outlook(None), is_waiting=True
            )
        else:
            offers = (self._watch_shorter(step),) if step.better else self._watch_best(node)
            caption = captions.of_step(step, spoken=spoken)._replace(offers=offers)
        opening = {
            Origin.TRY: self.tr("Your try: {move}"),
            Origin.UNDONE: self.tr("Undone: {move}"),
        }.get(study.origins[node], "{move}")
        return caption._replace(heading=opening.format(move=caption.heading))

    def _of_the_end(self) -> Caption:
        study, step = self._study, self._study.figures.step(self._study.node)
        if study.position.is_won:
            heading = self.tr("Won in %n move(s)", "", study.move_count)
            return Caption(heading, offers=self._watch_best(study.kept[0]))
        heading = (
            self.tr("Your game stands here")
            if self.is_of_live_game
            else self.tr("The game ended here")
        )
        offers = self._watch_best(study.node) or self._watch_best(study.kept[0])
        return Caption(heading, captions.outlook_from_here(step), offers=offers)

    def _of_challenge(self, challenge: Challenge, spoken: bool) -> Caption:
        outcome, step = challenge.standing
        played = self._study.kept[challenge.node.depth + 1]
        answer = Offer(self.tr("See the answer"), partial(self.go_to, challenge.node))
        if outcome is Outcome.ASKED:
            text = self.tr("You played {move}. Play a move that costs nothing.")
            text = text.format(
                move=short_move_words(challenge.node.position, played.step[0], spoken=spoken)
            )
            return Caption(
                self.tr("Find a better move"), text, offers=(answer,), bad=played.step[0]
            )
        if step is None:
            return Caption(self.tr("Checking your move…"), offers=(answer,), is_waiting=True)
        caption = captions.of_step(step, spoken=spoken)._replace(advice="")
        if outcome is Outcome.WRONG:
            again = Offer(self.tr("Try again"), partial(self._try_again, challenge.node), True)
            return caption._replace(offers=(again, answer))
        if following := self._next_costly():
            go = Offer(self.tr("Next position"), partial(self._try_again, following), True)
            return Caption(self.tr("Right"), caption.heading + ".", offers=(go,))
        text = caption.heading + ". " + self.tr("That was the last costly move of the game.")
        return Caption(self.tr("Right"), text, offers=self._watch_best(self._study.kept[0]))

    def _try_again(self, node: Node) -> None:
        self._challenge = Challenge(self._study, node)
        self._study.go_to(node)

    def _next_costly(self, *, backwards: bool = False, wraps: bool = False) -> Node | None:
        nodes = self._study.costly_nodes()[:: -1 if backwards else 1]
        here = self._challenge.node.depth if self._challenge else kept_depth(self._study)
        beyond = [node for node in nodes if (node.depth < here if backwards else node.depth > here)]
        return next(iter(beyond or (nodes if wraps else ())), None)

    def _watch_shorter(self, step: Step) -> Offer:
        text = self.tr("Watch the win") if step.loses else self.tr("Watch the shorter way")
        return Offer(text, lambda: self._study.watch(step.node.parent or step.node, step.better))

    def _watch_best(self, node: Node) -> tuple[Offer, ...]:
        """Return the offer to watch the shortest known win from *node*, if there is one."""
        step = self._study.figures.step(node)
        if step is None or not step.needed:
            return ()
        text = self.tr("Watch the best line") if node.parent else self.tr("Watch par")
        return (Offer(text, lambda: self._study.watch(node, step.line)),)
