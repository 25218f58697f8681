"""Divide a text into sections: each a title or a board, with the moves below it."""

from dataclasses import dataclass, field

from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.boards.gathering import Gathering, is_empty_place
from freecell_qt.notation.boards.offers import Choice
from freecell_qt.notation.by_card import is_by_card
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.outline import lines_of
from freecell_qt.notation.spelling import spelling_of
from freecell_qt.notation.standard import (
    UNBROKEN_MOVES,
    is_move,
    move_between,
    move_in_sentence,
    write_move,
)
from freecell_qt.notation.text_lines import (
    POSITION_RULE,
    SOLUTION_RULE,
    Line,
    LineLabel,
    is_gap,
    read_line,
)
from freecell_qt.notation.titles import Title, is_bare_number, rules_in, starts_a_record, title_in

MOST_MOVES = 100_000  # A real game has a few hundred, and this many take seconds to play.
_FEWEST_NUMBERS_AS_MOVES = 4  # Fewer on a line, such as "12 25 24", may be a date or a score.


@dataclass
class Section:
    line: int
    title: Title | None
    choices: tuple[Choice, ...] = ()  # A title alone has none, and an ambiguous board has several.
    rules: Rules | None = None  # An exported game gives its own.
    is_solvers: bool = False  # Freecell Solver printed it.
    moves: list[tuple[int, tuple[str, ...]]] = field(default_factory=list)
    move_count: int = 0
    has_prose: bool = False
    unread_moves: list[int] = field(default_factory=list)  # These lines of prose hold a move.
    skipped_moves: int | None = None  # It is the first line of prose that may hold moves.
    skipped_cards: int | None = None  # It is the first line of prose that names a card.

    @property
    def is_bare_title(self) -> bool:
        return not (self.choices or self.moves or self.rules)


def sections_of(text: str) -> list[Section]:
    """Return the sections of a tidy *text*, or raise `ReadError`.

    >>> [(s.title.deal, s.moves) for s in sections_of("#4\\n3a 3b\\n\\nGame 5\\n1a")]
    [(4, [(2, ('3a', '3b'))]), (5, [(5, ('1a',))])]
    """
    # Cutting a million moves into lines and words takes long, so the plainest case comes first.
    for found in UNBROKEN_MOVES.finditer(text):
        if len(found[0]) > MOST_MOVES and len(found[0].split()) > MOST_MOVES:
            line = text.count("\n", 0, found.start()) + 1
            raise ReadError.of(Problem.TOO_MANY_MOVES, line, most=MOST_MOVES)
    return _Divider(text).sections


class _Divider:
    """Walks down the lines, and takes each as a title, a board, moves or prose."""

    def __init__(self, text: str) -> None:
        self.sections: list[Section] = []
        self._spelling = spelling_of(text)
        self._lines = lines_of(text, self._spelling)
        # Prose that mentions a deal becomes a title only if a board or moves follow it.
        self._mention: Title | None = None
        self._mention_stands_out = False
        self._skipped_cards: int | None = None  # It waits here until the first section opens.
        self._searched_to = 0  # No board starts before this index.
        self._numbers_to = 0  # The lines of bare numbers before this index are not settings.
        # Freecell Solver's rules say whether the next board starts a solution or continues one.
        self._is_under_solution_rule = False
        self._is_under_position_rule = False
        self._last_shown: tuple[Position, int] | None = None  # It has the count of moves above it.

        index = 0
        while index < len(self._lines) - 1:
            index = self._take(index)
        if not self.sections and (title := self._mention):
            others = (line for line in self._lines[:-1] if line.number != title.line)
            if all(line.is_comment for line in others):
                self._open(title.line, title)

    @property
    def _current(self) -> Section | None:
        return self.sections[-1] if self.sections else None

    def _open(self, line: int, title: Title | None) -> Section:
        self.sections.append(Section(line, title, skipped_cards=self._skipped_cards))
        self._mention = self._skipped_cards = self._last_shown = None
        return self.sections[-1]

    def _take(self, index: int) -> int:
        """Take in what starts at the line *index*, and return the index of the line after it."""
        if end := self._skip_settings(index):
            return end
        if self._take_title(index):
            return index + 1
        if end := self._take_board(index):
            return end
        line = self._lines[index]
        if line.moves:
            self._take_moves(line)
        elif rules := rules_in(line):
            self._section_for_moves(line, starts_anew=True).rules = rules
        elif SOLUTION_RULE in line.whole:
            self._is_under_solution_rule = True
        else:
            self._take_prose(line)
        return index + 1

    def _skip_settings(self, index: int) -> int | None:
        """Skip lines of bare numbers right above a board. They are some program's settings."""
        section = self._current
        if index < self._numbers_to or (section and not section.is_bare_title):
            return None
        end = index
        while self._lines[end].label is LineLabel.NONE and _is_bare_numbers(self._lines[end]):
            end += 1
        self._numbers_to = end
        if end == index or not self._board_at(end):
            return None
        if is_bare_number(self._lines[index]):
            self._take_title(index)  # It counts only if the board is that deal's.
        return end

    def _take_title(self, index: int) -> bool:
        """Return whether the line is a title and no more. If it is more, leave the rest of it."""
        line = self._lines[index]
        title = None if line.is_header else title_in(line)
        if not title or ((line.cards or line.moves) and not title.leads):
            return False
        if is_bare_number(line) and line.moves and (self._current or self._mention):
            return False  # A lone `24` below a title is a move.
        if starts_a_record(line):
            self._open(line.number, title)
            self._is_under_solution_rule = False
        elif title.leads or not (self._mention and self._mention.leads):
            self._mention = title
            self._mention_stands_out = title.leads or line.blanks_before > 0
        # The label keeps a lone number after the title from being taken for a move.
        rest = read_line(line.number, 0, "moves:" + title.rest.lstrip(" :"), self._spelling)
        if rest.cards or rest.moves:
            self._lines[index] = rest
            return False
        return starts_a_record(line) or is_bare_number(line)

    def _board_at(self, index: int) -> Gathering | None:
        """Return the board, whole or faulty, that starts at the line *index*, if one does."""
        line, section = self._lines[index], self._current
        if index < self._searched_to or line.moves > line.cards:
            return None
        if not (line.is_header or line.cards or is_empty_place(line)):
            return None
        if section and line.cards < len(line.words) and _is_a_move_with_its_cards(line):
            raise ReadError.of(Problem.UNREAD_MOVE, line.number)
        may_be_moves = line.moves >= line.cards > 0  # Each word of `3c 8h` is a card and a move.
        if may_be_moves and section and (section.moves or not all(map(is_move, line.words))):
            return None
        board = Gathering(self._lines, index, self._spelling)
        if may_be_moves and not board.is_whole:
            # Such a line begins a faulty board only if lines follow that can only be cards.
            lines = self._lines[index : board.end]
            if (section and section.choices) or all(x.moves >= x.cards for x in lines):
                return None
        if board.is_empty:
            self._searched_to = board.end
            return None
        return board

    def _take_board(self, index: int) -> int | None:
        """Return the index of the line after the board that starts at *index*, if one does."""
        board = self._board_at(index)
        if not board:
            return None
        section, number = self._current, self._lines[index].number
        choices = board.choices(
            follows_a_board=bool(section and section.choices and not section.moves)
        )
        starts_a_solution = self._is_under_solution_rule
        if section and self._continues(section) and len(choices) == 1:
            self._take_next_position(section, choices[0].position, number)
        else:
            # A board may stand above the solver's output, which then repeats it.
            is_repeat = starts_a_solution and section and section.choices == choices
            if not section or not (section.is_bare_title or (is_repeat and not section.moves)):
                section = self._open(number, self._mention)
            section.choices, section.line = choices, number
            section.is_solvers |= starts_a_solution
            self._last_shown = (choices[0].position, 0)
        self._mention = None
        self._is_under_solution_rule = self._is_under_position_rule = False
        for line in self._lines[index : board.end]:
            if not (line.cards or line.is_header):
                self._note_cards_in(line)
        return board.end

    def _continues(self, section: Section) -> bool:
        """Return whether a board here is the next position of the solution in *section*."""
        is_within = self._is_under_position_rule and not self._is_under_solution_rule
        return is_within and section.is_solvers and bool(self._last_shown)

    def _take_next_position(self, section: Section, position: Position, number: int) -> None:
        """Add the move that leads to *position*. The cards outweigh a move that is written too."""
        assert self._last_shown
        before, lines_above = self._last_shown
        written = [word for _, words in section.moves[lines_above:] for word in words]
        move = move_between(before, position)
        word = write_move(before, move) if move else None
        if not (move and word) or len(written) > 1:
            raise ReadError.of(Problem.DOES_NOT_FOLLOW, number)
        if written:
            section.moves[-1] = (section.moves[-1][0], (word,))
        else:
            _add_moves(section, number, (word,))
        self._last_shown = (before.after(move), len(section.moves))

    def _take_moves(self, line: Line) -> None:
        words = tuple(word for word in line.words if not is_gap(word))
        is_above_the_start = not self._current and not self._mention
        if is_above_the_start and (_is_bare_numbers(line) or not any(map(_is_written_move, words))):
            return
        for word in words:
            if not _is_written_move(word):
                raise ReadError.of(Problem.NOT_A_MOVE, line.number, text=line.quote(word))
        section = self._section_for_moves(line, starts_anew=self._is_under_solution_rule)
        section.is_solvers |= self._is_under_solution_rule or bool(move_in_sentence(line.whole))
        self._is_under_solution_rule = False
        _add_moves(section, line.number, words)

    def _take_prose(self, line: Line) -> None:
        self._is_under_position_rule |= POSITION_RULE in line.whole
        section = self._current
        if section:
            section.has_prose |= not line.is_comment
            if line.holds_a_move(self._spelling):
                section.unread_moves.append(line.number)
            telling = line.words if len(line.words) <= 2 else line.words[:1]
            if sum(map(is_move, line.words)) > 1 or any(
                is_move(word) and not word.isalpha() for word in telling
            ):
                section.skipped_moves = section.skipped_moves or line.number
                return
        self._note_cards_in(line)

    def _note_cards_in(self, line: Line) -> None:
        section = self._current
        if section and not section.skipped_cards and line.names_a_card(self._spelling):
            section.skipped_cards = line.number
        elif not section and not self._skipped_cards and line.names_a_card(self._spelling):
            self._skipped_cards = line.number

    def _section_for_moves(self, line: Line, *, starts_anew: bool) -> Section:
        """Return the section that *line* belongs to. If it *starts_anew*, that has no moves yet."""
        section, mention = self._current, self._mention
        self._mention = None
        is_over = section is None or (bool(section.moves) and starts_anew)
        if mention and (is_over or (section and section.moves and self._mention_stands_out)):
            return self._open(mention.line, mention)
        if section is None or is_over:
            raise ReadError.of(Problem.NO_START, line.number)
        return section


def _is_bare_numbers(line: Line) -> bool:
    words = [word for word in line.words if not is_gap(word)]
    return 0 < len(words) < _FEWEST_NUMBERS_AS_MOVES and all(map(str.isdecimal, words))


def _is_a_move_with_its_cards(line: Line) -> bool:
    """Return whether *line* is like `1|3h|AS|h`, from a table of moves."""
    is_numbered_move = line.label is LineLabel.ITEM and any(map(is_move, line.words[:1]))
    return is_numbered_move and line.quote(line.words[0]).islower() and not line.text.islower()


def _is_written_move(word: str) -> bool:
    return is_move(word) or is_by_card(word)


def _add_moves(section: Section, line: int, words: tuple[str, ...]) -> None:
    section.moves.append((line, words))
    section.move_count += len(words)
    if section.move_count > MOST_MOVES:
        raise ReadError.of(Problem.TOO_MANY_MOVES, line, most=MOST_MOVES)
