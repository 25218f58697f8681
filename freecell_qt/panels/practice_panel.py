"""The panel of practice: the round so far, what to practise, and the exercise."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from freecell_qt.coach.endings import TOP_LEVEL
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.model.exercise.practice import ROUND, TOPICS, Practice, Source, Topic
from freecell_qt.panels.exercise_card import CardWords, ExerciseCard
from freecell_qt.panels.panel_frame import PanelFrame
from freecell_qt.table.view import TableView
from freecell_qt.widgets.dots import Dot, Dots
from freecell_qt.widgets.labels import label, quiet_label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import IconButton, column, link, row, with_properties
from freecell_qt.wording.games import rules_name
from freecell_qt.wording.ideas import idea_name, saving_name


class _Topics(QComboBox):
    """It is only as wide as the chosen topic, because a strip has no room for the longest."""

    def width_for(self, index: int) -> int:
        return self.fontMetrics().horizontalAdvance(self.itemText(index)) + em(3.2)

    def sizeHint(self) -> QSize:
        return QSize(self.width_for(self.currentIndex()), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class PracticePanel(PanelFrame):
    lesson_asked = Signal(object)  # The `Kind` of an idea.

    def __init__(self, practice: Practice, view: TableView) -> None:
        self.dots, switch = Dots(), QWidget()
        self._switch_row = row(self.dots, None)
        switch.setLayout(column(self._switch_row))
        super().__init__(switch)
        self._practice = practice
        self.card = ExerciseCard(view)
        self.topics = with_properties(_Topics(), accessibleName=self.tr("What to practise"))
        self.topics.addItems([self._topic_name(topic) for topic in TOPICS])
        self.topics.activated.connect(lambda index: practice.choose(TOPICS[index]))
        self.level = label(wrap=False)
        self.easier = IconButton("back", self.tr("Easier"), lambda: self._change_level(-1))
        self.harder = IconButton("play", self.tr("Harder"), lambda: self._change_level(1))
        self._levels = QWidget()
        self._levels.setLayout(column(row(self.easier, None, self.level, None, self.harder)))
        self._topics_name = quiet_label(self.topics.accessibleName())
        self.lesson = link("", self._ask_lesson)
        # It lies at the foot, so that it stays in place when the card grows.
        self._foot = column(None, self._topics_name)
        self.body.addWidget(self.card)
        self.body.addLayout(self._foot)
        practice.scored.connect(self._refresh)

    def arrange(self, *, is_beside: bool) -> None:
        """A strip has its steering on the heading's line, and leaves the rest to the card."""
        super().arrange(is_beside=is_beside)
        for index, widget in ((1, self.lesson), (2, self._levels), (-1, self.topics)):
            if is_beside:
                self._foot.insertWidget(index, widget)
            else:
                self._switch_row.addWidget(widget)
        self.topics.show()  # Qt would show it later, after the heading has been measured.
        self.body.setStretch(0, 0 if is_beside else 1)
        self.body.setStretch(1, 1 if is_beside else 0)
        self._topics_name.setVisible(is_beside)
        if self._practice.attempt:
            self._refresh()

    def _widest_control(self) -> int:
        return max(map(self.topics.width_for, range(self.topics.count())))

    def show_exercise(self) -> None:
        practice = self._practice
        is_last = len(practice.results) + (not self._is_decided) == ROUND
        assert practice.attempt
        exercise = practice.attempt.exercise
        # An old game keeps its rules, and the player must know them to plan.
        self.card.follow(
            practice.attempt,
            words=CardWords(rules=rules_name(exercise.rules) * (exercise.rules != practice.rules)),
            way_on=(self.tr("Another round") if is_last else self.tr("Next"), practice.advance),
            skip=(self.tr("Skip"), practice.advance),
        )
        self._refresh()

    @property
    def _is_decided(self) -> bool:
        return bool(self._practice.attempt and self._practice.attempt.is_decided)

    def _refresh(self) -> None:
        practice, results = self._practice, self._practice.results
        assert practice.attempt
        exercise, number = practice.attempt.exercise, len(results) + (not self._is_decided)
        score = self.tr("{right} of {count} right at the first try")
        score = score.format(right=sum(results), count=len(results))
        dots = [Dot.DONE if is_right else Dot.MISSED for is_right in results]
        dots += [Dot.NOW] * (number - len(results)) + [Dot.AHEAD] * (ROUND - number)
        kicker = self.tr("Practice, {number} of {count}").format(number=number, count=ROUND)
        self.dots.show_dots(dots, f"{kicker}. {score}" if results else kicker)

        self.topics.setCurrentIndex(TOPICS.index(practice.topic))
        self.topics.updateGeometry()
        self.topics.view().setMinimumWidth(self._widest_control())
        self._levels.setVisible(practice.sets_level)
        level = self.tr("Level {level} of {top}")
        self.level.setText(level.format(level=practice.level + 1, top=TOP_LEVEL + 1))
        self.easier.setEnabled(practice.level > 0)
        self.harder.setEnabled(practice.level < TOP_LEVEL)
        # In an ending, the idea would give the trap away.
        is_named = not practice.sets_level or self._is_decided
        has_lesson = is_named and exercise.idea not in (None, Kind.OTHER)
        self.lesson.setVisible(has_lesson and (self.is_beside or not practice.sets_level))
        self.lesson.setText(self.tr("Lesson on this idea") if self.is_beside else self.tr("Lesson"))
        self.show_heading(kicker, self._title(), score if len(results) == ROUND else self._origin())

    def _title(self) -> str:
        """In a strip, the level or the chosen idea takes the title's place."""
        practice = self._practice
        assert practice.attempt
        exercise = practice.attempt.exercise
        if not self.is_beside and (practice.sets_level or isinstance(practice.topic, Kind)):
            return ""
        if exercise.saving:
            return saving_name(exercise.saving)
        if exercise.idea and not practice.sets_level:
            return idea_name(exercise.idea)
        return self.tr("An ending")

    def _origin(self) -> str:
        stored = self._practice.stored
        if stored and stored.deal is not None:
            return self.tr("From your game of deal {deal}").format(deal=stored.deal)
        if stored:
            return self.tr("From one of your games")
        if self._practice.topic is Source.OWN_GAMES:
            return self.tr("Nothing from your games is due now.")
        return ""

    def _topic_name(self, topic: Topic) -> str:
        if isinstance(topic, Kind):
            return idea_name(topic)
        return self.tr("Your games") if topic is Source.OWN_GAMES else self.tr("Endings")

    def _change_level(self, by: int) -> None:
        self._practice.go_to_level(self._practice.level + by)

    def _ask_lesson(self) -> None:
        assert self._practice.attempt
        self.lesson_asked.emit(self._practice.attempt.exercise.idea)
