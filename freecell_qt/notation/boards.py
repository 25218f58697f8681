"""Gather the lines of one board, and see that they hold each card once."""

from collections.abc import Sequence

from freecell_qt.engine.cards import DECK, Card, Suit
from freecell_qt.engine.position import CELLS, COLUMNS, Position
from freecell_qt.notation.alignment import count_fields
from freecell_qt.notation.errors import Message, Problem, ReadError
from freecell_qt.notation.layout import Tableau, layouts
from freecell_qt.notation.lines import DELIMITERS, Label, Line, is_gap
from freecell_qt.notation.spelling import Spelling
from freecell_qt.notation.standard import is_move
from freecell_qt.notation.titles import starts_a_record

_MOST_NAMED = 4  # Of the cards that are doubled, or missing: more would bury the message.
_CELL_FIELD = 4  # Freecell Solver gives each cell this many characters.


def is_empty_place(line: Line) -> bool:
    """Return whether *line* may be an empty column, or a row of gaps."""
    if line.label is Label.NONE:
        return line.words not in ((), ("---",), ("...",)) and all(map(is_gap, line.words))
    return line.label in (Label.COLON, Label.ITEM, Label.COLUMN) and all(map(is_gap, line.words))


class Gathering:
    """The board that starts at *lines[start]*. It stops before *lines[end]*."""

    def __init__(self, lines: Sequence[Line], start: int, spelling: Spelling) -> None:
        self.end = start
        self._spelling = spelling
        self._headers: dict[Label, Line] = {}
        self._tableau: list[Line] = []
        self._home: dict[Suit, int] = {}
        self._cells: dict[int, Card] = {}
        self._seen: set[Card] = set()
        self._doubled: list[tuple[int, Card]] = []  # With the line of the second one.
        self._last_line = lines[start].number

        self._prose = list(lines[start - 1 : start])  # Above the board, within it and below it.

        blanks = 0  # Those above a comment, between two columns.
        for index in range(start, len(lines) - 1):
            line = lines[index]
            if index > start and self._stops_at(line):
                self._prose.append(line)
                break
            if line.is_header:
                self._add_header(line)
            elif line.cards or line.label is Label.COLON or is_empty_place(line):
                self._add_to_tableau(line._replace(blanks_before=line.blanks_before + blanks))
            else:
                self._prose.append(line)
                blanks += line.blanks_before if self._tableau else 0
                continue
            blanks, self.end, self._last_line = 0, index + 1, line.number
        self._blanks_after = lines[self.end].blanks_before

    @property
    def is_empty(self) -> bool:
        return not self._seen

    @property
    def is_whole(self) -> bool:
        return len(self._seen) == len(DECK) and not self._doubled

    def positions(self, *, follows_a_board: bool) -> tuple[Position, ...]:
        """Return the position; or two, read as columns and as rows. Raise if cards are wrong."""
        if not self.is_whole:
            if follows_a_board and len(self._seen) <= _MOST_NAMED:
                surplus = (Message.of(Problem.DOUBLED, card=card) for card in sorted(self._seen))
                raise ReadError(self._last_line, *surplus)
            raise self._cards_in_prose() or self._miscount()
        self._check_column_numbers()
        cells = [self._cells.get(slot) for slot in range(len(CELLS))]
        has_header = any(
            line.number < self._tableau[0].number
            for line in self._headers.values()
            if self._tableau
        )
        tableau = Tableau(self._tableau, self._blanks_after, has_header, self._spelling.cards)
        return tuple(Position.of(columns, cells, self._home) for columns in layouts(tableau))

    def _stops_at(self, line: Line) -> bool:
        if line.label in self._headers:
            return True
        if len(self._seen) < len(DECK):
            is_hopeless = len(self._doubled) > 2 * _MOST_NAMED
            return is_hopeless or line.moves > line.cards or starts_a_record(line)
        # The 52nd card ends the board, but for the empty places that come right after it.
        if line.is_header:
            return bool(line.blanks_before) or not all(map(self._is_nothing, line.words))
        is_apart = line.blanks_before and line.label is Label.NONE
        return bool(is_apart) or not is_empty_place(line)

    def _is_nothing(self, word: str) -> bool:
        return is_gap(word) or (word in self._spelling.tops and not self._spelling.tops[word][1])

    def _add_to_tableau(self, line: Line) -> None:
        for word in line.words:
            if not is_gap(word):
                self._count(self._card(line, word), line)
        if self._tableau and line.label is Label.NONE:
            heading = self._tableau[-1]
            if heading.label is Label.COLUMN and not heading.words:
                line = line._replace(label=heading.label, ordinal=heading.ordinal)
                self._tableau.pop()
        self._tableau.append(line)

    def _add_header(self, line: Line) -> None:
        self._headers[line.label] = line
        if line.label is Label.CELLS:
            self._add_cells(line)
        elif line.label is Label.TOP_ROW:
            tops = tuple(word for word in line.words if word in self._spelling.tops)
            others = tuple(word for word in line.words if word not in self._spelling.tops)
            self._add_cells(line._replace(text=" " + line.text, words=others))
            self._add_foundations(line._replace(words=tops))
        else:
            self._add_foundations(line)

    def _add_foundations(self, line: Line) -> None:
        for word in line.words:
            if card := self._spelling.cards.get(word):
                suit, top = card.suit, card.rank
            elif word in self._spelling.tops:
                suit, top = self._spelling.tops[word]
            elif is_gap(word):
                continue
            else:
                raise ReadError.of(Problem.NOT_A_FOUNDATION, line.number, text=line.quote(word))
            if suit in self._home:
                raise ReadError.of(Problem.SUIT_TWICE, line.number, text=line.quote(word))
            self._home[suit] = top
            for card in DECK[suit::4][:top]:
                self._count(card, line)

    def _add_cells(self, line: Line) -> None:
        for word, slot in zip(line.words, _cell_slots(line), strict=True):
            if not is_gap(word):
                card = self._card(line, word)
                if slot >= len(CELLS) or slot in self._cells:
                    raise ReadError.of(Problem.FIFTH_CELL, line.number, card=card)
                self._cells[slot] = card
                self._count(card, line)

    def _card(self, line: Line, word: str) -> Card:
        if word not in self._spelling.cards:
            raise ReadError.of(Problem.NOT_A_CARD, line.number, text=line.quote(word))
        return self._spelling.cards[word]

    def _count(self, card: Card, line: Line) -> None:
        if card in self._seen:
            self._doubled.append((line.number, card))
        self._seen.add(card)

    def _check_column_numbers(self) -> None:
        """A spreadsheet's columns can be dragged about, headings and all."""
        in_order = [pile.letter for pile in COLUMNS]
        for line in self._prose:
            numbers = list(filter(str.isdecimal, line.whole))
            is_heading = not line.moves and sum(map(str.isdecimal, line.words)) > len(COLUMNS) // 2
            if is_heading and numbers != in_order and sorted(numbers) == in_order:
                raise ReadError.of(Problem.COLUMNS_OUT_OF_ORDER, line.number)

    def _cards_in_prose(self) -> ReadError | None:
        """Blame the line that has a missing card, rather than the end of the board."""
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
                Problem.DOUBLED if card.rank > self._home.get(card.suit, 0) else Problem.ALSO_HOME,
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
        return ReadError(self._doubled[0][0] if self._doubled else self._last_line, *messages)


def _cell_slots(line: Line) -> Sequence[int]:
    """Return the cell of each word: by its spacing if that fits, else in order."""
    in_order = range(len(line.words))
    if not 0 < len(line.words) < len(CELLS) or any(map(is_gap, line.words)):
        return in_order
    fields, ends = count_fields(line), [end for _, end in line.spans()]
    # Padding that became commas, one for one, is not empty fields; but a spreadsheet's row goes on.
    widths = [end - line.text.count(", ", 0, end) for end in ends]
    slack = 0 if any(fields) else 1  # For cards set flush left.
    if line.text[-1] not in DELIMITERS and all(-width % _CELL_FIELD <= slack for width in widths):
        slots = [(width - 1) // _CELL_FIELD for width in widths]
    else:
        slots = [field - bool(fields[0]) for field in fields]
    fits = len(set(slots)) == len(slots) and slots[-1] < len(CELLS)
    return slots if fits else in_order
