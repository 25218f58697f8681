"""What the study board says during a round of practice."""

from functools import partial

from PySide6.QtCore import QObject

from freecell_qt.model.study.challenge import Outcome
from freecell_qt.model.study.practice import ROUND, Exercise, Practice
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.contents import COSTLY, Caption, Header, Offer, Share
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.table.colours import CALM, IVORY, faded
from freecell_qt.table.view import TableView
from freecell_qt.window.study import captions
from freecell_qt.window.study.board import StudyBoard
from freecell_qt.wording.moves import short_move_words


class PracticeBoard(StudyBoard):
    has_game = False

    def __init__(
        self, practice: Practice, view: TableView, frame: TableFrame, parent: QObject
    ) -> None:
        self._practice = practice
        super().__init__(view, frame, parent)

    @property
    def exercise(self) -> Exercise:
        assert self._practice.exercise
        return self._practice.exercise

    @property
    def study(self) -> Study:
        return self.exercise.challenge.study

    def show_exercise(self) -> None:
        self.study.changed.connect(self.refresh)
        self.study.updated.connect(self.refresh)
        # Enter, pressed once too often, must not give the next answer away.
        self.panel.moves.setFocus()
        self.refresh()

    def header(self) -> Header:
        results, number = self._practice.results, self._practice.number
        colours = [CALM if is_right else COSTLY for is_right in results]
        colours += (faded(IVORY, 0.7 if n < number else 0.2) for n in range(len(results), ROUND))
        title = self.tr("Practice, {number} of {count}").format(number=number, count=ROUND)
        score = self.tr("{right} of {count} right at the first try") if results else ""
        score = score.format(right=sum(results), count=len(results))
        return Header(title, score, tuple(Share("", 1, colour) for colour in colours))

    def caption(self, *, spoken: bool) -> Caption:
        if self.study.watched:
            caption = captions.of_watched_line(self.study, spoken=spoken)
            return caption._replace(offers=(self._go_on(), *caption.offers))
        outcome, step = self.exercise.challenge.standing
        answer = Offer(self.tr("See the answer"), self._practice.show_answer)
        if outcome is Outcome.ASKED:
            skip = (self._go_on()._replace(is_primary=False),) if self._practice.is_decided else ()
            return self._question(spoken)._replace(offers=(answer, *skip))
        if step is None or step.node.parent is None:
            return Caption(self.tr("Checking your move…"), offers=(answer,), is_waiting=True)
        caption = captions.of_step(step, spoken=spoken)._replace(advice="")
        if outcome is Outcome.WRONG:
            again = Offer(self.tr("Try again"), partial(self.go_to, step.node.parent), True)
            return caption._replace(offers=(again, answer))
        text = caption.heading + "."
        if self.exercise.mistake is None:
            text = self.tr(
                "You won in %n move(s). No win is shorter.", "", len(self.exercise.answer)
            )
        is_over = self._practice.number == ROUND
        leave = (Offer(self.tr("Back to my game"), self.left.emit),) if is_over else ()
        return Caption(self.tr("Right"), text, offers=(self._go_on(), *leave))

    def _question(self, spoken: bool) -> Caption:
        challenge, answer, mistake = self.exercise
        if mistake:
            if mistake.cost is None:
                text = self.tr("In one of your games, {move} lost the game here.")
            else:
                text = self.tr(
                    "In one of your games, {move} cost %n move(s) here.", "", mistake.cost
                )
            move = short_move_words(mistake.position, mistake.played[0], spoken=spoken)
            heading = self.tr("Find a move that costs nothing")
            return Caption(heading, text.format(move=move), bad=mistake.played[0])
        left = len(answer) - sum(len(node.step) for node in challenge.tries)
        asides = left - self.study.position.cards_left
        if asides:
            text = self.tr(
                "Besides sending each card home, that leaves you %n move(s).", "", asides
            )
        else:
            text = self.tr("Every move must now send a card home.")
        return Caption(self.tr("Win from here in %n move(s)", "", left), text)

    def _go_on(self) -> Offer:
        is_over = self._practice.number == ROUND
        text = self.tr("Another round") if is_over else self.tr("Next position")
        return Offer(text, self._practice.advance, is_primary=True)
