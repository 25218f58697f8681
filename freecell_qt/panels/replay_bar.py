"""The controls of a replay, and the chart and the words of its review."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QSlider, QToolButton, QVBoxLayout

from freecell_qt.coach.review import Fault, Review
from freecell_qt.engine.game import Action
from freecell_qt.engine.position import Move
from freecell_qt.model.replay import Replay
from freecell_qt.panels.review_chart import ReviewChart
from freecell_qt.solver.analysis import Verdict
from freecell_qt.table.access import announce
from freecell_qt.table.colours import IVORY
from freecell_qt.widgets.parts import button, fill, label, quiet_label, row, with_properties
from freecell_qt.widgets.theme import ICON_SIDE, icon
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.moves import move_words, step_words


class ReplayBar(QFrame):
    review_asked = Signal()
    play_from_here = Signal()
    closed = Signal()
    pointed_out = Signal(object, object)  # The better move and the one played, or None.

    def __init__(self, replay: Replay, title: str) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._replay, self._title = replay, title
        self.chart = ReviewChart(replay)
        self.progress = QProgressBar(maximum=len(replay.scenes), textVisible=False)
        self.progress.setAccessibleName(self.tr("Progress of the review"))
        self.caption = label()
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        back = self._tool("back", self.tr("Step back"), lambda: replay.seek(replay.index - 1))
        self._play = self._tool("play", "", replay.toggle_playing)
        forward = self._tool(
            "forward", self.tr("Step forward"), lambda: replay.seek(replay.index + 1)
        )
        self.slider = with_properties(QSlider(Qt.Orientation.Horizontal), maximum=replay.last)
        self.slider.setAccessibleName(self.tr("Moment of the game"))
        self.slider.valueChanged.connect(replay.seek)
        self._count = quiet_label(wrap=False)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._review = button("", self._on_review)
        self._here = button(self.tr("Play from here"), self.play_from_here.emit)
        close = self._tool("close", self.tr("Back to my game"), self.closed.emit)
        most = replay.scenes[-1].move_count
        self._count.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"{most} / {most}") + 4)

        body = QVBoxLayout(self)
        body.setContentsMargins(10, 5, 10, 4)
        body.setSpacing(2)
        controls = row(
            back, self._play, forward, self.slider, self._count, self._review, self._here, close
        )
        controls.setSpacing(5)
        fill(body, self.chart, self.progress, self.caption, controls)
        replay.progressed.connect(self.refresh)

    def refresh(self) -> None:
        replay, review = self._replay, self._replay.review
        scene = replay.scenes[replay.index]
        self.chart.setVisible(review is not None)
        self.chart.setFixedHeight(max(48, min(96, self.window().height() // 9)))
        self.chart.update()
        self.progress.setVisible(replay.is_reviewing)
        self.progress.setValue(review.graded if review else 0)
        # Room for two lines, or the table would jump whenever a caption wraps.
        lines = 2 if review or self.window().width() < 900 else 1
        self.caption.setFixedHeight(lines * self.caption.fontMetrics().lineSpacing() + 2)
        with QSignalBlocker(self.slider):
            self.slider.setValue(replay.index)
        self._count.setText(f"{scene.move_count} / {replay.scenes[-1].move_count}")
        if replay.is_playing:
            self._dress(self._play, "pause", self.tr("Pause the replay"))
        else:
            self._dress(self._play, "play", self.tr("Play the replay"))
        self._here.setEnabled(not scene.position.is_won)

        if replay.is_reviewing:
            self._review.setText(self.tr("Stop the review"))
        elif self._is_reviewed():
            self._review.setText(self.tr("Next mistake"))
        else:
            self._review.setText(self.tr("Review"))
        self._review.setEnabled(not self._is_reviewed() or bool(review and review.faults))

        caption, good, bad = self._judgement(review) if review else ("", None, None)
        caption = caption or self._narration()
        self.pointed_out.emit(good, bad)
        if caption != self.caption.text():
            self.caption.setText(caption)
            announce(self, caption)

    def _is_reviewed(self) -> bool:
        review = self._replay.review
        return review is not None and review.graded == len(review.scenes)

    def _on_review(self) -> None:
        replay = self._replay
        if replay.is_reviewing:
            replay.stop_review()
        elif replay.review and self._is_reviewed():
            faults = list(replay.review.faults)
            replay.seek(next((index for index in faults if index > replay.index), faults[0]))
        else:
            self.review_asked.emit()

    def _judgement(self, review: Review) -> tuple[str, Move | None, Move | None]:
        """Return the words for this scene, the better move, and the one that was played."""
        index = self._replay.index
        grade, fault = review.grades[index], review.faults.get(index)
        if fault is None or grade is None:
            if index in (0, self._replay.last) and self._is_reviewed():
                return self._summary(review), None, None
            if grade and grade.verdict is Verdict.LOST:
                return f"{self._narration()} " + self.tr("The game is lost here."), None, None
            return "", None, None

        position, played = review.scenes[index].position, review.scenes[index + 1].moves[0]
        if fault is Fault.LOSING:
            words = self.tr("{move}: this lost the game.")
        else:
            words = self.tr("{move}: this cost about %n move(s).", "", review.rise(index))
        words = sentence(words.format(move=move_words(position, played)))
        # The move itself can be right, and the cards that followed it home wrong.
        better = grade.best_move if grade.best_move != played else None
        if better:
            words += "\n" + self.tr("Better: {move}.").format(move=move_words(position, better))
        return words, better, played

    def _summary(self, review: Review) -> str:
        first = review.grades[0]
        if first and first.verdict is Verdict.LOST:
            return self.tr("This game could never be won.")
        if not review.faults:
            return self.tr("The review found no costly move.")
        return self.tr(
            "%n mistake(s) found. Pick one on the chart to see a better move.",
            "",
            len(review.faults),
        )

    def _narration(self) -> str:
        replay = self._replay
        scene = replay.scenes[replay.index]
        if scene.action is None:
            return self._title
        if not scene.moves:
            is_undo = scene.action is Action.UNDO
            return (
                self.tr("The last step is undone.")
                if is_undo
                else self.tr("The game is restarted.")
            )
        return step_words(replay.scenes[replay.index - 1].position, scene.moves)

    def _tool(self, picture: str, name: str, action: Callable[[], object]) -> QToolButton:
        tool = with_properties(QToolButton(), iconSize=QSize(ICON_SIDE, ICON_SIDE))
        tool.clicked.connect(lambda: action())
        self._dress(tool, picture, name)
        return tool

    def _dress(self, tool: QToolButton, picture: str, name: str) -> None:
        if name != tool.text():
            tool.setIcon(icon(picture, IVORY, self.devicePixelRatioF()))
            tool.setText(name)
            tool.setToolTip(name)
