"""What the pages of the statistics have in common."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from freecell_qt.widgets.parts import Choice, label, quiet_label

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview, Selection


class Requests(QObject):
    """What the player can ask for. The pages emit these, and the window's controller acts."""

    deal = Signal(object)  # With its number, which may not fit a C++ int.
    day = Signal(object)  # With the date of a daily deal.
    play_again = Signal(object)  # With the id of a stored game.
    review = Signal(object)
    export = Signal(str, bool)  # With the path to write, and whether it is for a spreadsheet.
    reset = Signal()
    practice = Signal()


class Page(QWidget):
    action_changed = Signal()
    follows_rules = True  # Whether the choice of rules changes what it shows.

    def __init__(self, requests: Requests, today: date) -> None:
        super().__init__()
        self.requests = requests
        self.today = today
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(0, 8, 0, 0)
        self.body.setSpacing(6)
        self.build()

    def build(self) -> None:
        """Fill `body` with the page's widgets."""
        raise NotImplementedError

    def show_figures(self, figures: "Selection", overview: "Overview") -> None:
        """Show *figures*, which are those of the rules that the player has chosen."""
        raise NotImplementedError

    def let_go(self) -> None:
        """Drop whatever grows with the number of games."""

    def action(self) -> Choice | None:
        """Return what the dialog's main button says and does on this page."""
        return None


class Headline(QGridLayout):
    """A row of large figures, each under its name."""

    def __init__(self, *names: str) -> None:
        super().__init__()
        self.setVerticalSpacing(0)
        self.figures = {name: label(wrap=False, scale=1.55, bold=True) for name in names}
        for column, (name, figure) in enumerate(self.figures.items()):
            self.addWidget(quiet_label(name, wrap=False), 0, column)
            self.addWidget(figure, 1, column)
            self.setColumnStretch(column, 1)

    def show_values(self, *values: object) -> None:
        for (name, figure), value in zip(self.figures.items(), values, strict=True):
            figure.setText("–" if value in (None, "") else str(value))
            figure.setAccessibleName(f"{name} {figure.text()}")


def heading(text: str = "") -> QLabel:
    return label(text, wrap=False, bold=True)


def share_words(share: float | None) -> str:
    if share is None:
        return ""
    # It is rounded down, so that only a player who has never lost reads 100.
    return QCoreApplication.translate("Statistics", "{share}%").format(
        share=int(100 * share + 1e-9)
    )
