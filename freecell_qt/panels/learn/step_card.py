"""One position of a lesson: the card of an exercise, with the lesson's own words and lights."""

from collections.abc import Sequence

from freecell_qt.coach.exercise.goals import Win
from freecell_qt.coach.exercise.judge import Outcome, Why, asides_of
from freecell_qt.coach.lessons.course import LessonStep
from freecell_qt.coach.lessons.spelling import read_cards
from freecell_qt.coach.lines import CardMove, card_moves
from freecell_qt.engine.automation import finishing_moves
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Move
from freecell_qt.engine.rules import why_refused
from freecell_qt.model.exercise.attempt import Attempt
from freecell_qt.panels.exercise_card import CardWords, ExerciseCard
from freecell_qt.table.view import TableView
from freecell_qt.widgets.labels import Tone, label, restyle
from freecell_qt.widgets.parts import Choice, set_primary
from freecell_qt.wording.exercise import spare_words
from freecell_qt.wording.lessons import blocking_words, lesson_words
from freecell_qt.wording.ways import line_words

_PILES = {"cells": CELLS, "home": FOUNDATIONS, "columns": COLUMNS}


def _meets_the_goal(attempt: Attempt, line: Sequence[CardMove]) -> bool:
    position, rules = attempt.position, attempt.rules
    for told in line:
        move = told.in_position(position, rules)
        if move is None or why_refused(position, rules, move):
            return False
        position = position.after(move)
    return attempt.exercise.goal.is_met(position)


class StepCard(ExerciseCard):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._step: LessonStep
        self._introduction = ""
        self.refusal = label(tone="bad")
        self._lines.insertWidget(self._lines.count() - 1, self.refusal)

    def show_step(
        self, step: LessonStep, attempt: Attempt, way_on: Choice, introduction: str
    ) -> None:
        """A screen reader hears *introduction* first."""
        self._step, self._introduction = step, introduction
        words = CardWords(task=lesson_words(step.say), right=lesson_words(step.right))
        self.follow(attempt, way_on=way_on, words=words)

    def show_refusal(self, words: str) -> None:
        """Repeat the table's notice where the player is reading, until the next move."""
        self.refusal.setText(words)
        self._fit_lines()
        self.updateGeometry()

    def _guidance(self, attempt: Attempt) -> tuple[str, Move | None]:
        """Return the guide's next sentence and move, if the rest of the answer can be played."""
        told = card_moves(attempt.exercise.start, attempt.exercise.answer)
        for index, words in reversed(list(enumerate(self._step.guide))):
            if _meets_the_goal(attempt, told[index:]):
                return lesson_words(words), told[index].in_position(attempt.position, attempt.rules)
        return "", None

    def _own_reason(self, attempt: Attempt) -> str:
        """Return the lesson's words for a wrong move, or nothing if the judge's will do."""
        if own := self._step.reason_against(attempt.judged.position, attempt.rules):
            return lesson_words(own)
        if attempt.forgives_detours:
            return self.tr(
                "That is allowed, but there is a more direct way. Try again, or play on."
            )
        return blocking_words(attempt.judged) if isinstance(attempt.exercise.goal, Win) else ""

    def _sentences(self, attempt: Attempt) -> tuple[str, Tone, str, str]:
        title, tone, reason, note = super()._sentences(attempt)
        if attempt.outcome is Outcome.RIGHT and (advice := self._advice_after(attempt)):
            return self.tr("Done"), tone, advice, note
        if attempt.is_over:
            return title, tone, reason, note
        if attempt.outcome is not Outcome.OPEN and attempt.forgives_detours:
            task = lesson_words(self._step.task)
            return self.tr("A detour"), "", self._own_reason(attempt), task
        if attempt.outcome is not Outcome.OPEN:
            return title, tone, self._own_reason(attempt) or reason, note
        if attempt.can_undo:  # The opening words describe the start, which a move has changed.
            reason = ""
        if attempt.may_be_right:
            return "", "", reason, note
        if guide := self._guidance(attempt)[0]:
            return "", "", reason, guide
        left, note = attempt.spare_left, lesson_words(self._step.task)
        if attempt.offers_finish and attempt.can_undo and finishing_moves(attempt.position):
            return "", "", self.tr("Every card can now go home."), self.tr("Press Finish.")
        if not attempt.forgives_detours and attempt.exercise.spare and left is not None:
            note += " " + spare_words(left)
        return "", "", reason, note

    def _advice_after(self, attempt: Attempt) -> str:
        """Return what would have been better than the way that met the goal, if anything."""
        exercise = attempt.exercise
        if attempt.judgement and attempt.judgement.why is Why.MET_LATE:
            words = self.tr("There was a more direct way: {moves}.")
            return words.format(moves=line_words(card_moves(exercise.start, exercise.answer)))
        ways = (card_moves(exercise.start, way) for way in (attempt.moves, exercise.answer))
        played, answer = map(asides_of, ways)
        return lesson_words(self._step.otherwise) if played != answer else ""

    def _fit_lines(self) -> None:
        super()._fit_lines()
        self.heading.setVisible(bool(self.heading.text()))
        # A low strip may show only two lines, and what to do must be one of them.
        is_asking = self._attempt and not self.heading.text()
        self._lines.insertWidget(1 if self._is_low and is_asking else 3, self.note)
        self.refusal.setVisible(bool(self.refusal.text()) and not self._is_strip)
        for line in (self.reason, self.note):
            restyle(line, "kind", "body" if self._is_strip else "lead")

    def _refresh(self) -> None:
        self.refusal.clear()
        super()._refresh()
        attempt, table = self._attempt, self._view.table
        assert attempt
        is_open = attempt.outcome is Outcome.OPEN
        move = self._guidance(attempt)[1] if is_open and not attempt.is_showing else None
        is_wrong = attempt.outcome is Outcome.WRONG
        if move or (is_wrong and self._own_reason(attempt)):
            table.show_moves(move)  # The judge's rings would go with words that are not shown.
        lit = read_cards(self._step.lit) if attempt.outcome is not Outcome.RIGHT else ()
        if lit and is_wrong and attempt.judged.parent:
            lit += attempt.judged.parent.position.cards_of(attempt.judged.step[0])
        has_no_card = move and not (move.target.is_column and attempt.position[move.target])
        table.spotlight(lit or None, [move.target] if move and has_no_card else [])
        table.name_piles(pile for kind in self._step.names.split() for pile in _PILES[kind])

    def _offer(self, attempt: Attempt) -> None:
        is_wrong = attempt.outcome is Outcome.WRONG
        is_news = is_wrong and not self.again.property("primary")
        super()._offer(attempt)
        if is_news:  # By Tab, the way out of the course would come first.
            self.again.setFocus()
        elif self.again.hasFocus() and not (is_wrong or attempt.is_showing):
            self._view.setFocus()
        if attempt.is_showing:  # One learns by playing the answer, and not by watching it.
            set_primary(self.go_on, False)
            set_primary(self.again, True)

    def _announce(self, attempt: Attempt, parts: list[str]) -> None:
        """A player who cannot see the arrow is told its keys."""
        is_asking = attempt.outcome is Outcome.OPEN and not attempt.is_showing
        if is_asking and (move := self._guidance(attempt)[1]):
            keys = {"source": move.source.letter.upper(), "target": move.target.letter.upper()}
            parts = [*parts, self.tr("Press {source}, then {target}.").format(**keys)]
        introduction, self._introduction = self._introduction, ""
        super()._announce(attempt, [introduction, *parts] if introduction else parts)
