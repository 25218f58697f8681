"""Opens and closes the lessons, and leads from each position to the next."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.automation import Automation, Finish, SendHome
from freecell_qt.engine.rules import Rules
from freecell_qt.model.course import Course, is_first_game
from freecell_qt.model.dealer import Dealer
from freecell_qt.model.mode import Mode
from freecell_qt.model.recorder import Recorder
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.preferences.settings import Settings
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import Choice
from freecell_qt.window.commands import Commands

if TYPE_CHECKING:
    from freecell_qt.coach.lessons.course import Lesson
    from freecell_qt.coach.study.reasons import Kind
    from freecell_qt.model.exercise.attempt import Attempt
    from freecell_qt.panels.learn.panel import LearnPanel

# Whatever the player prefers, no card of a lesson moves before its words have been read.
_BY_HAND = Automation(Finish.OFF, SendHome.OFF)


class Learning(QObject):
    """The lessons are imported when first asked for, to keep them out of the start."""

    opened = Signal()

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        settings: Settings,
        course: Course,
        dealer: Dealer,
        recorder: Recorder,
        view: TableView,
        frame: TableFrame,
    ) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._settings = settings
        self._course = course
        self._dealer = dealer
        self._recorder = recorder
        self._view = view
        self._frame = frame
        self.panel: LearnPanel | None = None
        self.attempt: Attempt | None = None
        self.lesson: Lesson | None = None  # It is kept after closing, to go on from there.
        self.step = 0
        self._is_turning = False
        self._put_game_back: Callable[[], object] | None = None
        self._way_out: Choice | None = None  # To the study or the practice that led here.
        commands.learn.triggered.connect(self._go_on)
        commands.escaped.connect(lambda: self._leave() if self.attempt else None)
        mode.changed.connect(self._follow_mode)
        mode.live.finished.connect(self._note_first_win)
        course.changed.connect(self._show_place)

    def open(self, lesson: "Lesson", step: int = 0) -> None:
        self._is_turning = True
        last, self.attempt = self.attempt, None
        self.lesson, self.step = lesson, step
        if lesson.steps:
            self._leave_first_game()
            self._begin_step(lesson)
        else:
            self._way_out = None
            self._begin_first_game(lesson)
        self._is_turning = False
        self._show()
        if last:
            last.close()
        self.opened.emit()

    def has_lesson_on(self, idea: "str | Kind") -> bool:
        return self._lesson_on(idea) is not None

    def open_idea(self, idea: "str | Kind", way_out: Choice) -> None:
        """Open the lesson on *idea*. Leaving it, or finishing it, then leads to *way_out*."""
        if lesson := self._lesson_on(idea):
            self._way_out = way_out
            self.open(lesson)

    def show_refusal(self, words: str) -> None:
        if self.panel and self.attempt:
            self.panel.card.show_refusal(words)

    def way_on(self) -> Choice | None:
        """Return the first button of the win panel, if the course's whole game was won."""
        if not is_first_game(self._mode.live.game):
            return None
        from freecell_qt.coach.lessons.course import whole_game

        return self._after(whole_game())

    def retranslate(self) -> None:
        if self.panel:
            self._drop_panel()
            self._show()

    def close(self) -> None:
        """Go back to the game that the player had before."""
        if self.panel:
            self.put_away()
            self._mode.play()
            self._leave_first_game()
            self._view.setFocus()

    def put_away(self) -> None:
        """End the lesson, and leave the table as it is."""
        attempt, self.attempt, self._way_out = self.attempt, None, None
        self._drop_panel()
        if attempt:
            attempt.close()

    def _leave(self) -> None:
        (self._way_out[1] if self._way_out else self.close)()

    def _lesson_on(self, idea: "str | Kind") -> "Lesson | None":
        from freecell_qt.coach.study.reasons import Kind
        from freecell_qt.wording.ideas import idea_name
        from freecell_qt.wording.lessons import lesson_on

        return lesson_on(idea_name(idea) if isinstance(idea, Kind) else idea)

    def _go_on(self) -> None:
        from freecell_qt.coach.lessons.course import lessons
        from freecell_qt.wording.lessons import next_lesson

        finished = self._course.finished
        if self.lesson and self.lesson.name not in finished:
            self.open(self.lesson, self.step)
        else:
            self.open(next_lesson(finished) or lessons()[0])

    def _begin_step(self, lesson: "Lesson") -> None:
        from freecell_qt.coach.lessons.course import LastMoves, Part
        from freecell_qt.model.exercise.attempt import Attempt

        exercise = lesson.steps[self.step].exercise(self._settings.preferences.run_limit)
        self.attempt = Attempt(exercise, _BY_HAND, self)
        self.attempt.ends_by_itself = lesson.last_moves is LastMoves.THEMSELVES
        self.attempt.offers_finish = lesson.last_moves is LastMoves.FINISH_BUTTON
        self.attempt.forgives_detours = lesson.part is Part.RULES
        self.attempt.updated.connect(self._note_if_finished)
        self._mode.learn(self.attempt)

    def _begin_first_game(self, lesson: "Lesson") -> None:
        """It takes the table as any board does, so it is saved, and the game under way waits."""
        self._mode.play()
        if not is_first_game(self._mode.live.game):
            self._put_game_back = self._way_back()
        self._dealer.open(lesson.start, rules=Rules(self._settings.preferences.run_limit))

    def _way_back(self) -> Callable[[], object] | None:
        game, day = self._mode.live.game, self._mode.live.day
        if game.is_under_way:
            return partial(self._dealer.go_on_with, self._recorder.live.uid)
        if game.is_won or game.deal == self._settings.random_deal:
            return None
        if day:
            return partial(self._dealer.open_daily, day)
        return partial(self._dealer.open, game.start, game.deal, game.rules)

    def _leave_first_game(self) -> None:
        """With no other game to go back to, it stays on the table for as long as it is played."""
        put_back, self._put_game_back = self._put_game_back, None
        if is_first_game(game := self._mode.live.game):
            if put_back:
                put_back()
            elif not game.is_under_way:
                self._dealer.deal_at_start()

    def _show(self) -> None:
        from freecell_qt.panels.learn.panel import LearnPanel

        lesson = self.lesson
        assert lesson
        if self.panel is None:
            self.panel = LearnPanel(self._view, self._commands.hint.trigger)
            self.panel.closed.connect(self._leave)
            self.panel.chosen.connect(self.open)
        self.panel.name_way_out(self._way_out[0] if self._way_out else "")
        self._frame.set_panel(self.panel)
        place = self._show_place()
        if self.attempt is None:
            self.panel.card.follow(None)
            self._view.setFocus()
            self._show_stage(place)
            return
        way_on = self._way_out or self._after(lesson)
        if self.step + 1 < len(lesson.steps):
            way_on = self.tr("Next"), partial(self.open, lesson, self.step + 1)
        self.panel.card.show_step(lesson.steps[self.step], self.attempt, way_on, place)

    def _show_place(self) -> str:
        if not (self.panel and self.lesson):
            return ""
        return self.panel.show_lesson(self.lesson, self.step, self._course.finished)

    def _show_stage(self, introduction: str = "") -> None:
        assert self.panel
        assert self.lesson
        game = self._mode.live.game
        positions = (visit.node.position for visit in game.visits)
        farthest = min(positions, key=lambda position: position.cards_left)
        reached = [each for each in self.lesson.stages if each.is_reached(farthest, game.position)]
        self.panel.show_stage(reached[-1], introduction)

    def _after(self, lesson: "Lesson") -> Choice:
        from freecell_qt.coach.lessons.course import lessons

        if later := lessons()[lessons().index(lesson) + 1 :]:
            return self.tr("Next lesson"), partial(self.open, later[0])
        return self.tr("Play a game"), self.close

    def _note_if_finished(self) -> None:
        """A lesson is finished once the player has played its last position right."""
        from freecell_qt.coach.exercise.judge import Outcome

        lesson, is_right = self.lesson, self.attempt and self.attempt.outcome is Outcome.RIGHT
        if lesson and is_right and self.step + 1 == len(lesson.steps):
            self._course.note_finished(lesson.name)

    def _note_first_win(self) -> None:
        if is_first_game(self._mode.live.game):
            from freecell_qt.coach.lessons.course import whole_game

            self._course.note_finished(whole_game().name)

    def _follow_mode(self) -> None:
        if self._is_turning or not self.panel:
            return
        mode = self._mode
        if self.attempt is None and mode.shown is mode.live and is_first_game(mode.live.game):
            self._show_stage()
        elif mode.shown is not self.attempt:
            self.put_away()

    def _drop_panel(self) -> None:
        panel, self.panel = self.panel, None
        if panel:
            panel.card.follow(None)
            self._frame.remove_panel(panel)
            panel.deleteLater()
