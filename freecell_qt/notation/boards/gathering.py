"""Gather the lines of one board, see that they hold each card once, and choose their reading."""

from collections.abc import Sequence

from freecell_qt.engine.cards import DECK, Card, Suit
from freecell_qt.engine.position import COLUMNS, Position
from freecell_qt.notation.boards.columns import as_columns, as_columns_then_cells
from freecell_qt.notation.boards.headers import card_in, cells_in, foundations_in
from freecell_qt.notation.boards.offers import Cells, Choice, Draft, Form, Offer, best
from freecell_qt.notation.boards.rows import as_rows, in_dealing_order
from freecell_qt.notation.boards.top_row import under_a_top_row
from freecell_qt.notation.errors import Message, Problem, ReadError
from freecell_qt.notation.spelling import Spelling
from freecell_qt.notation.standard import is_move
from freecell_qt.notation.text_lines import Line, LineLabel, is_gap
from freecell_qt.notation.titles import starts_a_record

_MOST_NAMED = 4  # A message names this many doubled or missing cards, as more would bury it.

# These forms need every card to be written, or to be under a labelled foundation.
_PLAIN_FORMS = (as_rows, as_columns, in_dealing_order)
# These may take a card for the top of a foundation, so that the cards under it are not written.
_UNLABELLED_FORMS = (under_a_top_row, as_columns_then_cells)


def is_empty_place(line: Line) -> bool:
    """Return whether *line* may be an empty column, or a row of gaps."""
    if line.label is LineLabel.NONE:
        return line.words not in ((), ("---",), ("...",)) and all(map(is_gap, line.words))
    return line.label in (LineLabel.COLON, LineLabel.ITEM, LineLabel.COLUMN) and all(
        map(is_gap, line.words)
    )


class Gathering:
    """The board that starts at *lines[start]*. It stops before *lines[end]*."""

    def __init__(self, lines: Sequence[Line], start: int, spelling: Spelling) -> None:
        self.end = start
        self._lines = lines
        self._spelling = spelling
        self._headers: dict[LineLabel, Line] = {}
        self._tableau: list[Line] = []
        self._cells: Cells | None = None
        self._home: dict[Suit, int] | None = None
        self._seen: set[Card] = set()
        self._doubled: list[tuple[int, Card]] = []  # Each has the line of its second appearance.
        self._prose = list(lines[start - 1 : start])  # It lies above, within and below the board.
        # A board with unlabelled foundations never reaches 52 cards. These are its possible ends.
        self._early_ends: list[tuple[int, Draft]] = []
        self._gather(start)
        self._offers = self._collect_offers()

    @property
    def is_empty(self) -> bool:
        return not self._seen

    @property
    def is_whole(self) -> bool:
        """Whether some form accounts for each card exactly once."""
        return self._has_every_card or bool(self._offers)

    def choices(self, *, follows_a_board: bool) -> tuple[Choice, ...]:
        """Return the position, or several if the text is ambiguous. Raise if cards are wrong."""
        if not self.is_whole:
            if follows_a_board and len(self._seen) <= _MOST_NAMED:
                surplus = (Message.of(Problem.DOUBLED, card=card) for card in sorted(self._seen))
                raise ReadError(self._last_line, *surplus)
            raise self._cards_in_prose() or self._miscount()
        self._check_column_numbers()
        if not self._offers:  # The headers hold every card.
            return (Choice(Form.COLUMNS, Position.of((), self._cells or (), self._home)),)
        return best(self._offers, self._draft())

    @property
    def _has_every_card(self) -> bool:
        return len(self._seen) == len(DECK) and not self._doubled

    @property
    def _last_line(self) -> int:
        return self._lines[self.end - 1].number

    def _gather(self, start: int) -> None:
        blanks = 0  # Blank lines above a comment still count, as empty columns.
        for index in range(start, len(self._lines) - 1):
            line = self._lines[index]
            if index > start and self._stops_at(line):
                self._prose.append(line)
                return
            if line.is_header:
                self._add_header(line)
            elif line.cards or line.label is LineLabel.COLON or is_empty_place(line):
                self._add_to_tableau(line._replace(blanks_before=line.blanks_before + blanks))
            else:
                self._prose.append(line)
                blanks += line.blanks_before if self._tableau else 0
                continue
            blanks, self.end = 0, index + 1
            if line.cards and self._may_end_early():
                self._early_ends.append((self.end, self._draft()))

    def _stops_at(self, line: Line) -> bool:
        if line.label in self._headers:
            return True
        if len(self._seen) < len(DECK):
            is_hopeless = len(self._doubled) > 2 * _MOST_NAMED
            is_before_a_board = self.is_empty and line.is_solver_rule
            return (
                is_hopeless or is_before_a_board or line.moves > line.cards or starts_a_record(line)
            )
        # The 52nd card ends the board, except for the empty places that come right after it.
        if line.is_header:
            return bool(line.blanks_before) or not all(map(self._is_nothing, line.words))
        is_apart = line.blanks_before and line.label is LineLabel.NONE
        return bool(is_apart) or not is_empty_place(line)

    def _is_nothing(self, word: str) -> bool:
        return is_gap(word) or (word in self._spelling.tops and not self._spelling.tops[word][1])

    def _may_end_early(self) -> bool:
        """Return whether the cards that are still missing could all be on the foundations."""
        if self._headers or self._doubled or len(self._seen) == len(DECK):
            return False
        return all(card in self._seen for card in DECK[-4:]) and all(
            above in self._seen
            for card, above in zip(DECK, DECK[4:], strict=False)
            if card in self._seen
        )

    def _draft(self) -> Draft:
        return Draft(
            _without_bullets(self._tableau),
            self._lines[self.end].blanks_before,
            self._spelling.cards,
            list(self._headers.values()),
            self._cells,
            self._home,
            self._has_every_card,
        )

    def _collect_offers(self) -> list[Offer]:
        """Return what the forms make of the lines, and move the end back if they stop short."""
        if self._has_every_card:
            draft = self._draft()
            forms = (*_PLAIN_FORMS, *_UNLABELLED_FORMS) if draft.card_lines else ()
            return [offer for form in forms for offer in form(draft)]
        for end, draft in reversed(self._early_ends):
            if offers := [offer for form in _UNLABELLED_FORMS for offer in form(draft)]:
                self.end = end
                return offers
        return []

    def _add_to_tableau(self, line: Line) -> None:
        for word in line.words:
            if not is_gap(word):
                self._count(card_in(line, word, self._spelling), line)
        if self._tableau and line.label is LineLabel.NONE:
            heading = self._tableau[-1]
            if heading.label is LineLabel.COLUMN and not heading.words:
                line = line._replace(label=heading.label, ordinal=heading.ordinal)
                self._tableau.pop()
        self._tableau.append(line)

    def _add_header(self, line: Line) -> None:
        self._headers[line.label] = line
        if line.label is LineLabel.CELLS:
            self._add_cells(line)
        elif line.label is LineLabel.FOUNDATIONS:
            self._add_foundations(line)
        else:
            tops = tuple(word for word in line.words if word in self._spelling.tops)
            others = tuple(word for word in line.words if word not in self._spelling.tops)
            self._add_cells(line._replace(text=" " + line.text, words=others))
            self._add_foundations(line._replace(words=tops))

    def _add_foundations(self, line: Line) -> None:
        home = foundations_in(line, self._spelling)
        self._home = (self._home or {}) | {suit: top for suit, top in home.items() if top}
        for suit, top in home.items():
            for card in DECK[suit::4][:top]:
                self._count(card, line)

    def _add_cells(self, line: Line) -> None:
        cells = cells_in(line, self._spelling)
        if not any(self._cells or ()):
            self._cells = cells
        elif card := next(filter(None, cells), None):
            raise ReadError.of(Problem.FIFTH_CELL, line.number, card=card)
        for card in filter(None, cells):
            self._count(card, line)

    def _count(self, card: Card, line: Line) -> None:
        if card in self._seen:
            self._doubled.append((line.number, card))
        self._seen.add(card)

    def _check_column_numbers(self) -> None:
        """Refuse a heading of column numbers out of order, as after a drag in a spreadsheet."""
        in_order = [pile.letter for pile in COLUMNS]
        for line in self._prose:
            numbers = list(filter(str.isdecimal, line.whole))
            is_heading = not line.moves and sum(map(str.isdecimal, line.words)) > len(COLUMNS) // 2
            if is_heading and numbers != in_order and sorted(numbers) == in_order:
                raise ReadError.of(Problem.COLUMNS_OUT_OF_ORDER, line.number)

    def _cards_in_prose(self) -> ReadError | None:
        """Return an error for the line of prose that holds a missing card, if one does."""
        for line in self._prose:
            cards = map(self._spelling.cards.get, line.words)
            missing = [card for card in cards if card and card not in self._seen]
            if missing and not (self._doubled or line.cards or all(map(is_move, line.words))):
                return ReadError.of(Problem.TAKEN_FOR_PROSE, line.number, card=missing[0])
        return None

    def _miscount(self) -> ReadError:
        doubled = list(dict.fromkeys(card for _, card in self._doubled))[:_MOST_NAMED]
        messages = [
            Message.of(
                Problem.DOUBLED
                if card.rank > (self._home or {}).get(card.suit, 0)
                else Problem.ALSO_HOME,
                card=card,
            )
            for card in doubled
        ]
        missing = tuple(card for card in DECK if card not in self._seen)
        if len(missing) == 1:
            messages.append(Message.of(Problem.MISSING, card=missing[0]))
        elif len(missing) > 2 * _MOST_NAMED:
            messages.append(Message.of(Problem.MANY_MISSING, cards=missing[:_MOST_NAMED]))
        elif missing:
            messages.append(Message.of(Problem.SEVERAL_MISSING, cards=missing))
        sizes = [line.cards for line in self._tableau[:2]]  # A top row is shorter than the next.
        if self._may_end_early() and (len(missing) > 1 or sizes != sorted(sizes, reverse=True)):
            messages.append(Message.of(Problem.UNLABELLED_LINE))
        return ReadError(self._doubled[0][0] if self._doubled else self._last_line, *messages)


def _without_bullets(lines: Sequence[Line]) -> list[Line]:
    """Take a dash at the head of every line, and nowhere else, for a bullet and not for a gap."""
    if all(line.words[:1] == ("-",) and "-" not in line.words[1:] for line in lines):
        return [
            line._replace(text=line.text.replace("-", " ", 1), words=line.words[1:])
            for line in lines
        ]
    return list(lines)
