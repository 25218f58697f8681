"""Divide a text into sections: each a title or a board, with the moves below it."""

from dataclasses import dataclass, field

from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.boards import Gathering, is_empty_place
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.lines import Line, is_gap, lines_of, read_line
from freecell_qt.notation.spelling import spelling_of
from freecell_qt.notation.standard import is_move
from freecell_qt.notation.titles import Title, is_bare_number, rules_in, starts_a_record, title_in

_SOLVER_RULE = "-=-=-"  # Freecell Solver prints this above its moves.


@dataclass
class Section:
    line: int
    title: Title | None
    positions: tuple[Position, ...] = ()  # None for a title alone; two if the board is ambiguous.
    rules: Rules | None = None  # An exported game gives its own.
    is_solvers: bool = False
    moves: list[tuple[int, tuple[str, ...]]] = field(default_factory=list)
    has_prose: bool = False
    doubtful_line: int | None = None  # The first that was taken for prose, yet has moves in it.

    @property
    def is_bare_title(self) -> bool:
        return not (self.positions or self.moves or self.rules)


def sections_of(text: str) -> list[Section]:
    """Return the sections of a tidy *text*, or raise `ReadError`."""
    return _Divider(text).sections


class _Divider:
    def __init__(self, text: str) -> None:
        self.sections: list[Section] = []
        self._spelling = spelling_of(text)
        self._lines = list(lines_of(text, self._spelling))
        # Prose that names a deal is a title only if a board or moves follow it.
        self._mention: Title | None = None
        self._mention_stands_out = False
        self._searched_to = 0  # No board starts before this line.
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
        self.sections.append(Section(line, title))
        self._mention = None
        return self.sections[-1]

    def _take(self, index: int) -> int:
        """Take in what starts at the line *index*, and return the index of the line after it."""
        line = self._lines[index]
        if not line.is_header and self._take_title(line, index):
            return index + 1
        line = self._lines[index]
        if index >= self._searched_to and (end := self._take_board(line, index)):
            return end
        if line.moves:
            self._take_moves(line)
        elif rules := rules_in(line):
            self._section_for_moves(line, restarts=True).rules = rules
        elif _SOLVER_RULE in line.whole:
            if self._current or self._mention:
                self._section_for_moves(line, restarts=True).is_solvers = True
        elif section := self._current:
            section.has_prose |= not line.is_comment
            moves = list(map(is_move, line.words))
            if sum(moves) > 1 or (any(moves[:1]) and not line.words[0].isalpha()):
                section.doubtful_line = section.doubtful_line or line.number
        return index + 1

    def _take_title(self, line: Line, index: int) -> bool:
        """Return whether *line* is a title and no more. If it is more, leave the rest of it."""
        title = title_in(line)
        if not title or ((line.cards or line.moves) and not title.leads):
            return False
        if is_bare_number(line) and line.moves and (self._current or self._mention):
            return False  # Such as `24`, the last move of a record.
        if starts_a_record(line):
            self._open(line.number, title)
        elif title.leads or not (self._mention and self._mention.leads):
            self._mention = title
            self._mention_stands_out = title.leads or line.blanks_before > 0
        # Under a label, a lone number is not a move.
        rest = read_line(line.number, 0, "moves:" + title.rest.lstrip(" :"), self._spelling)
        if rest.cards or rest.moves:
            self._lines[index] = rest
            return False
        return starts_a_record(line) or is_bare_number(line)

    def _take_board(self, line: Line, index: int) -> int | None:
        """Return the index of the line after the board that starts at *line*, if one does."""
        section = self._current
        may_be_moves = line.moves >= line.cards > 0
        if line.moves > line.cards or (may_be_moves and section and section.moves):
            return None
        if not (line.is_header or line.cards or is_empty_place(line)):
            return None
        if may_be_moves and not all(map(is_move, line.words)) and section:
            return None
        board = Gathering(self._lines, index, self._spelling)
        if may_be_moves and not board.is_whole:
            # `3c 8h` begins a faulty board only if lines that can be nothing else follow it.
            lines = self._lines[index : board.end]
            if (section and section.positions) or all(x.moves >= x.cards for x in lines):
                return None
        if board.is_empty:
            self._searched_to = board.end
            return None
        follows_a_board = bool(section and section.positions and not section.moves)
        positions = board.positions(follows_a_board=follows_a_board)
        if not (section and section.is_bare_title):
            section = self._open(line.number, self._mention)
        section.positions, section.line, self._mention = positions, line.number, None
        return board.end

    def _take_moves(self, line: Line) -> None:
        words = tuple(word for word in line.words if not is_gap(word))
        if not self._current and not self._mention:
            is_numbers = all(map(str.isdecimal, words)) and len(words) < 4
            if is_numbers or not any(map(is_move, words)):
                return  # A date or a score, above the start.
        for word in words:
            if not is_move(word):
                raise ReadError.of(Problem.NOT_A_MOVE, line.number, text=line.quote(word))
        self._section_for_moves(line).moves.append((line.number, words))

    def _section_for_moves(self, line: Line, *, restarts: bool = False) -> Section:
        """*restarts*: the line belongs above the moves, so it cannot go on from earlier ones."""
        section, mention = self._current, self._mention
        self._mention = None
        is_over = section is None or (bool(section.moves) and restarts)
        if mention and (is_over or (section and section.moves and self._mention_stands_out)):
            return self._open(mention.line, mention)
        if section is None or is_over:
            raise ReadError.of(Problem.NO_START, line.number)
        return section
