"""The five pages of the help, as they hold under the player's rules and preferences."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QObject

from freecell_qt.engine.automation import Finish, SendHome
from freecell_qt.engine.position import CELLS, COLUMNS, Pile
from freecell_qt.engine.rules import Rules, RunLimit
from freecell_qt.panels.help.pictures import Heap, Picture
from freecell_qt.preferences.options import Preferences

_CELL, _COLUMN = CELLS[0], COLUMNS[0]


class HelpPage(NamedTuple):
    name: str
    picture: Picture
    html: str


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


def _terms(*rows: tuple[str, str]) -> str:
    return "".join(f"<p><b>{escape(term)}</b><br>{escape(text)}</p>" for term, text in rows if text)


def _table(rows: Iterable[tuple[str, str]]) -> str:
    cells = (f"<tr><td><b>{escape(a)}</b>&nbsp;</td><td>{escape(b)}</td></tr>" for a, b in rows)
    return f'<table cellpadding="2">{"".join(cells)}</table>'


class HelpText(QObject):
    def __init__(self, rules: Rules, preferences: Preferences) -> None:
        super().__init__()
        self._rules = rules
        self._preferences = preferences

    def pages(self, shortcuts: Iterable[tuple[str, str]]) -> list[HelpPage]:
        return [
            self._basics(),
            self._runs(),
            self._controls(shortcuts),
            self._score(),
            self._coach(),
        ]

    def _basics(self) -> HelpPage:
        cells, automation = self._rules.cell_count, self._preferences.automation
        cell: Picture = [Heap(_CELL, "QD", self.tr("Free cell")), ""] if cells else []
        picture: Picture = [
            *cell,
            *(Heap(_COLUMN, "9S 8H 7C", self.tr("Column")), ""),
            Heap(Pile.HEARTS, "AH", self.tr("Home")),
        ]
        by_themselves = {
            SendHome.OFF: "",
            SendHome.SAFE: self.tr("Cards that you can never need again go home by themselves."),
            SendHome.WINDOWS: self.tr("Low cards go home by themselves, as in Windows."),
        }[automation.send_home]
        finish = self.tr("As soon as every card can go home, a Finish button appears.")
        if automation.finish is Finish.EARLY:
            finish = self.tr("As soon as every card can go home, the game finishes by itself.")
        terms = _terms(
            (
                self.tr("Home"),
                self.tr(
                    "Each suit goes up from ace to king, on its foundation at the top right. You"
                    " may take a card back."
                ),
            ),
            (
                self.tr("Columns"),
                self.tr(
                    "A card goes on the next higher one, red on black or black on red. An empty"
                    " column takes any card."
                ),
            ),
            (
                self.tr("Free cells"),
                self.tr("A free cell holds any one card. You have %n of them.", "", cells)
                if cells
                else self.tr("This game is played without free cells."),
            ),
        )
        goal = _paragraphs(self.tr("Bring all 52 cards home. Only uncovered cards can move."))
        saved = self.tr("Your game is saved at every move.")
        return HelpPage(
            self.tr("Rules"), picture, goal + terms + _paragraphs(by_themselves, finish, saved)
        )

    def _runs(self) -> HelpPage:
        column = Heap(_COLUMN, "", self.tr("empty column"))
        first = Heap(_CELL, "", self.tr("empty cell")) if self._rules.cell_count else column
        if self._rules.run_limit is RunLimit.LINEAR:
            run = "9S 8H 7C"
            limit = self.tr(
                "You may move one card, plus one for each empty free cell, plus one for each empty"
                " column."
            )
            other = self.tr(
                "Preferences also has the run limit “Like Windows”, where an empty column doubles"
                " it."
            )
        else:
            run, other = "9S 8H 7C 6D", ""
            limit = self.tr(
                "You may move one card, plus one for each empty free cell. Each empty column"
                " doubles that."
            )
        caption = self.tr("%n card(s) can move", "", len(run.split()))
        text = _paragraphs(
            self.tr(
                "Cards that go down by one, red and black in turn, are a run. It moves as one."
            ),
            f"{limit} {other}",
            self.tr("The column where the run lands does not count as empty."),
            self.tr("The status line says how many cards you can move at once."),
        )
        return HelpPage(
            self.tr("Runs"), [first, "+", column, "→", Heap(_COLUMN, run, caption)], text
        )

    def _controls(self, shortcuts: Iterable[tuple[str, str]]) -> HelpPage:
        preferences = self._preferences
        click = self.tr("Click a card, and then where it should go. Or drag it there.")
        if preferences.one_click:
            click = self.tr("A click plays a card to its best place. Drag it to choose the place.")
        double = self.tr("Sends a card home.")
        if preferences.double_click_to_cell and self._rules.cell_count:
            double = self.tr("Sends a card home, or else to a free cell.")
        mouse = _terms(
            (self.tr("Click or drag"), click),
            (self.tr("Double-click"), "" if preferences.one_click else double),
            (
                self.tr("Right button"),
                self.tr(
                    "Plays a card to its best place, or shows a covered card whole. On the bare"
                    " table it sends cards home."
                ),
            ),
            (self.tr("Point at a home pile"), self.tr("The card that it needs next lights up.")),
        )
        keys = (
            ("1–8, A–D", self.tr("Pick from that column or free cell, then drop on it.")),
            ("H", self.tr("Send the picked card home.")),
            (self.tr("Arrows"), self.tr("Move the cursor over the piles, and up a run.")),
            (self.tr("Space, Enter"), self.tr("Pick up, then drop.")),
            (
                self.tr("Down"),
                self.tr("Before a drop on an empty column, leave one more card behind."),
            ),
            (self.tr("Esc"), self.tr("Put the picked cards back.")),
        )
        picture: Picture = [
            *(Heap(_COLUMN, "8H", self.tr("First the card")), "→"),
            Heap(_COLUMN, "9S", self.tr("then its place")),
        ]
        return HelpPage(self.tr("Controls"), picture, mouse + _table((*keys, *shortcuts)))

    def _score(self) -> HelpPage:
        picture: Picture = [
            *(Heap(Pile.SPADES, "KS", self.tr("52 cards home")), "+"),
            Heap(_COLUMN, "9S 8H", self.tr("your other moves")),
        ]
        terms = _terms(
            (
                self.tr("Moves"),
                self.tr(
                    "Each card or whole run that moves counts as one, also when it goes home by"
                    " itself. So a win takes at least 52."
                ),
            ),
            (
                self.tr("Undo"),
                self.tr("Each undo counts as a move too. Restart puts the count back to zero."),
            ),
            (
                self.tr("Par"),
                self.tr(
                    "The shortest win that is known for the deal. With a ✓, it is proven that none"
                    " is shorter."
                ),
            ),
            (
                self.tr("To spare"),
                self.tr(
                    "The moves that you can still make, besides sending cards home, and not go"
                    " over par."
                ),
            ),
            (
                self.tr("Step"),
                self.tr(
                    "In the study, one move of yours with the cards that followed it home by"
                    " themselves."
                ),
            ),
        )
        return HelpPage(self.tr("Score"), picture, terms)

    def _coach(self) -> HelpPage:
        picture: Picture = [
            *(Heap(_COLUMN, "AC 5D", self.tr("A hint frees the ace")), "→"),
            Heap(_COLUMN, "6C"),
        ]
        aid = _terms(
            (self.tr("Hint"), self.tr("Shows a move of a winning line. Ask again to play it.")),
            (self.tr("Rewind"), self.tr("Goes back to the last position that could be won.")),
            (
                self.tr("Tutor"),
                self.tr("Stops you when a move loses the game. Preferences turns it on and off."),
            ),
        )
        cost = _paragraphs(self.tr("With help, a win still counts, but it sets no record."))
        teaching = _terms(
            (self.tr("Learn"), self.tr("Short lessons, from the rules to winning in few moves.")),
            (
                self.tr("Study"),
                self.tr(
                    "Shows the move that lost a game, or where fewer moves would have done. In a"
                    " game under way, its figures count as help."
                ),
            ),
            (self.tr("Practise"), self.tr("Exercises from your own games, and endings to win.")),
        )
        return HelpPage(self.tr("Coach"), picture, aid + cost + teaching)
