"""The daily deal on the front page: its last seven days, and the way to today's."""

from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from freecell_qt.panels.choose.calendar_page import CalendarPage
from freecell_qt.panels.choose.page import ChooseContents, Requests
from freecell_qt.statistics.dailies import Dailies
from freecell_qt.storage.days import today
from freecell_qt.storage.games import Result
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.dots import Dot, paint_dot
from freecell_qt.widgets.labels import heading, quiet_label
from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import button, fill, link, row, set_primary
from freecell_qt.wording.games import day_words, run_of_days_words
from freecell_qt.wording.language import spoken_locale

_DAYS = 7
_DOT, _LEAST_DOT, _PITCH = 2.2, 1.4, 1.2  # Its sides against the text, and its pitch against them.


class Week(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.show_dailies(Dailies({}, (), 0))

    def show_dailies(self, dailies: Dailies) -> None:
        self._days = [today() - timedelta(days=back) for back in reversed(range(_DAYS))]
        played = (dailies.best[day] for day in self._days if day in dailies.best)
        self.won = {game.day: game for game in played if game.result is Result.WON}
        days = ", ".join(day_words(day) for day in self._days if day in self.won)
        words = self.tr("Won in the last seven days: {days}").format(days=days)
        self.setAccessibleName(words if days else self.tr("None won in the last seven days"))
        self.setToolTip(self.accessibleName())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(_DAYS * _PITCH * _DOT), self.fontMetrics().height() + em(_DOT))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(_DAYS * _PITCH * _LEAST_DOT), self.sizeHint().height())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, line = self.width() / _DAYS, self.fontMetrics().height()
        with QPainter(self) as painter:
            for index, day in enumerate(self._days):
                dot = QRectF(index * pitch, line, pitch / _PITCH, pitch / _PITCH)
                letter = spoken_locale().dayName(day.isoweekday(), QLocale.FormatType.NarrowFormat)
                painter.setPen(look().quiet)
                above = QRectF(dot.left(), 0, dot.width(), line)
                painter.drawText(above, Qt.AlignmentFlag.AlignCenter, letter)
                self._paint_day(painter, dot, day)

    def _paint_day(self, painter: QPainter, dot: QRectF, day: date) -> None:
        won = self.won.get(day)
        # A late win is faint, because it does not count in the run of days.
        painter.setOpacity(1 if won and not won.is_late else 0.5)
        paint_dot(painter, dot, Dot.DONE if won else Dot.AHEAD)
        painter.setOpacity(1)
        if day == self._days[-1] and not won:
            painter.setPen(QPen(look().accent, 2.5))
            painter.drawEllipse(dot.adjusted(1.5, 1.5, -1.5, -1.5))


class DailyBox(Box):
    def __init__(self, contents: ChooseContents, requests: Requests) -> None:
        super().__init__()
        self._days_under_way = {game.day for game in contents.under_way}
        self.run, self.week = quiet_label(wrap=False), Week()
        # The day is asked at the click, since the screen may have been open overnight.
        self.play = button("", lambda: requests.day.emit(today()))
        calendar = link(self.tr("Calendar ›"), lambda: requests.page.emit(CalendarPage))
        name = heading(self.tr("Daily deal"), wrap=False)
        fill(self.body, row(name, self.run, None, calendar), row(self.week, None, self.play), None)
        self.show_dailies(Dailies({}, (), 0))

    def show_dailies(self, dailies: Dailies) -> None:
        self.week.show_dailies(dailies)
        self.run.setText(run_of_days_words(dailies.run))
        is_won = today() in self.week.won
        if today() in self._days_under_way:
            self.play.setText(self.tr("Finish today’s"))
        else:
            self.play.setText(self.tr("Play it again") if is_won else self.tr("Play today’s"))
        self.play.setAccessibleName(f"{self.tr('Daily deal')}, {self.play.text()}")
        self.play.setAccessibleDescription(self.run.text())
        set_primary(self.play, not is_won)
