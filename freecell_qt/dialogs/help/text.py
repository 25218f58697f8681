"""The help, as HTML. Its words go through `tr()`, so that a stale translation is caught."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QObject

RUN_LIMIT_PICTURE = "run-limit"


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)


def _bullets(*texts: str) -> str:
    return "<ul>" + "".join(f"<li>{escape(text)}</li>" for text in texts) + "</ul>"


def _table(*rows: tuple[str, str]) -> str:
    cells = (f'<tr><td class="key">{escape(a)}</td><td>{escape(b)}</td></tr>' for a, b in rows)
    return f'<table cellpadding="3">{"".join(cells)}</table>'


class HelpText(QObject):
    def topics(self, shortcuts: Iterable[tuple[str, str]]) -> dict[str, str]:
        return {
            self.tr("The goal"): self._goal(),
            self.tr("Moves"): self._moves(),
            self.tr("The run limit"): self._run_limit(),
            self.tr("The finish"): self._finish(),
            self.tr("Counting moves"): self._counting(),
            self.tr("Unlike Windows"): self._windows(),
            self.tr("The coach"): self._coach(),
            self.tr("The study"): self._study(),
            self.tr("Practice"): self._practice(),
            self.tr("Keys"): self._keys() + _table(*shortcuts),
            self.tr("Strategy"): self._strategy(),
        }

    def _goal(self) -> str:
        return (
            _paragraphs(
                self.tr(
                    "Bring all 52 cards home to the foundations. Every card is face up from the"
                    " start, and almost every deal can be won."
                )
            )
            + _bullets(
                self.tr(
                    "The four foundations, at the top right, each take one suit from ace to king."
                ),
                self.tr("The four free cells, at the top left, each hold any one card."),
                self.tr("The eight columns are the tableau. Only the end of a column can move."),
            )
            + _paragraphs(
                self.tr("Your game is saved at every move. Quit when you like: it will be there."),
                self.tr(
                    "The daily deal is the same for everyone. It is a second game: your other one"
                    " waits for you. The statistics keep a calendar of those deals."
                ),
            )
        )

    def _moves(self) -> str:
        return _bullets(
            self.tr(
                "A column takes a card one rank lower than its last, red on black or black on"
                " red. An empty column takes any card."
            ),
            self.tr("Cards that already lie that way are a run, and can move together."),
            self.tr("The top card of a foundation may come back to a column or a free cell."),
        ) + _table(
            (
                self.tr("Drag"),
                self.tr("Moves a card or a run. The pile that will take it lights up."),
            ),
            (
                self.tr("Click, click"),
                self.tr(
                    "Picks a card, then the pile that it goes to. Of a run, the part that fits"
                    " moves; to an empty column it moves from the card that you clicked."
                ),
            ),
            (
                self.tr("Double-click"),
                self.tr(
                    "Sends a card to its foundation, or else to a free cell. Sends a run to its"
                    " best place."
                ),
            ),
            (
                self.tr("Right button"),
                self.tr(
                    "Plays an exposed card to its best place, or shows a covered card whole."
                    " On the bare table it sends cards home."
                ),
            ),
            (
                self.tr("Point"),
                self.tr("On a foundation, outlines the card that it needs next."),
            ),
        )

    def _run_limit(self) -> str:
        return (
            _paragraphs(
                self.tr(
                    "A run moves as if you had parked its cards one by one. So you may move one"
                    " card, plus one for each empty free cell, plus one for each empty column."
                )
            )
            + f'<p align="center"><img src="{RUN_LIMIT_PICTURE}"></p>'
            + _paragraphs(
                self.tr(
                    "With one empty free cell and two empty columns, four cards can move onto a"
                    " card. Only three can move into one of those columns, because the column"
                    " where they land is no place to park."
                ),
                self.tr("The status line says how many cards you can move at once."),
            )
        )

    def _finish(self) -> str:
        return _paragraphs(
            self.tr(
                "As soon as every card can go home, a Finish button appears. If you play on until"
                " the free cells are empty and every column is a single run, the game finishes by"
                " itself. In Preferences you can switch that off, or have it finish earlier."
            ),
            self.tr(
                "“Send cards home” plays every card that you can never need again. Preferences can"
                " have that done after each of your moves. A card that you took back then stays"
                " until you move it."
            ),
        )

    def _counting(self) -> str:
        return _table(
            ("1", self.tr("A card or a whole run that you move.")),
            ("1", self.tr("Each card that goes home by itself.")),
            (
                "1",
                self.tr("An undo. It takes back your move, and the cards that followed it home."),
            ),
            ("0", self.tr("A refused move, or a hint that you only look at.")),
        ) + _paragraphs(
            self.tr(
                "A redo costs what the move cost the first time, and a rewind one for each step."
                " Restart puts the count and the clock back to zero."
            ),
            self.tr(
                "So a win takes at least 52 moves. Par is the shortest win known for the deal."
                " While you play, the solver tries to prove that none is shorter. A proven par has"
                " a ✓, and a win in that many moves is perfect. Until then, any shorter win becomes"
                " par, and that may be yours."
            ),
        )

    def _windows(self) -> str:
        return (
            _paragraphs(self.tr("The deals have the same numbers as in Windows, but:"))
            + _bullets(
                self.tr(
                    "An empty column adds one card to the run limit. In Windows it doubles it."
                ),
                self.tr("A card may come back from a foundation."),
                self.tr("No card goes home by itself before the finish, unless you ask for that."),
            )
            + _paragraphs(
                self.tr(
                    "The Classic Windows preset in Preferences gives you the doubling limit, and"
                    " sends cards home as Windows does. Cards may still come back."
                )
            )
        )

    def _coach(self) -> str:
        return _table(
            (self.tr("Hint"), self.tr("Shows a move of a winning line. Ask again to play it.")),
            (
                self.tr("Can I still win?"),
                self.tr("A yes is a win that was found; a no is a proof."),
            ),
            (self.tr("Rewind"), self.tr("Goes back to the last position that could be won.")),
        ) + _paragraphs(
            self.tr(
                "A game that used any of these before its end still counts, but sets no record."
            )
        )

    def _study(self) -> str:
        return _paragraphs(
            self.tr(
                "The study opens on the move that lost, or on savings: stretches of your game that"
                " fewer moves would have done. Watch either way, or try to find the shorter one."
            ),
            self.tr(
                "Every move shows where your extra moves went. Each step has its cost: the moves"
                " that it added to the shortest win. A question mark means that the cost is not"
                " proven. At a costly step, the red arrow is your move and the gold one is better."
            ),
            self.tr("Play any move there to see what it costs; your game stays as it was."),
            self.tr(
                "In a game under way, stepping through is free. The figures, or a move tried"
                " there, count as help."
            ),
        ) + _table(
            (self.tr("Left, Right"), self.tr("Step back and forward.")),
            (self.tr("Home, End"), self.tr("Go to the start or the end of the game.")),
            (
                self.tr("Page Up, Page Down"),
                self.tr("Go from one saving or costly step to another."),
            ),
            (self.tr("Esc"), self.tr("Return to your game.")),
        )

    def _practice(self) -> str:
        return _paragraphs(
            self.tr(
                "Practice gives you five exercises a round. It never touches your game or your"
                " statistics, and it is never help."
            ),
            self.tr(
                "First come the savings and the losing moves of your own games. Play until the goal"
                " is met. What you miss returns on a later day, and what you get right twice"
                " retires."
            ),
            self.tr(
                "The rest are endings to win in as few moves as possible. They get longer as you"
                " succeed."
            ),
        )

    def _keys(self) -> str:
        return _table(
            (self.tr("Arrows"), self.tr("Move the cursor over the piles, and up a run.")),
            (self.tr("Space, Enter"), self.tr("Pick up, then drop.")),
            ("1–8, A–D", self.tr("Pick from that column or free cell, then drop on it.")),
            ("H", self.tr("Send the picked card home.")),
            (
                self.tr("Down"),
                self.tr("Before a drop on an empty column, leave one more card behind."),
            ),
            (self.tr("Esc"), self.tr("Put the picked cards back.")),
        )

    def _strategy(self) -> str:
        return _bullets(
            self.tr("Before the first move, find the aces and twos, and see what buries them."),
            self.tr("Fill a free cell only if you can see how the card will leave it."),
            self.tr("An empty column is worth more than a free cell. Work towards one early."),
            self.tr("Build long runs on kings, or on columns with no low card underneath."),
            self.tr("Let the foundations rise together: a card sent home early holds no other."),
            self.tr("For a low count, move runs whole, and think rather than undo."),
        )
