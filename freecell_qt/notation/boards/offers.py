"""The positions that the lines of a board could mean, and how their evidence is weighed."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from freecell_qt.engine.cards import DECK, Card, Suit
from freecell_qt.engine.position import COLUMNS, Cards, Position
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.text_lines import Line, LineLabel

WIDTH = len(COLUMNS)
DEAL_AS_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
DEAL_AS_ROWS = [8, 8, 8, 8, 8, 8, 4]
_MOST_CHOICES = 2  # A small screen has no room for more boards side by side.

Cells = Sequence[Card | None]


class Draft(NamedTuple):
    """A board whose headers have been read, but whose other lines have no meaning yet."""

    lines: Sequence[Line]  # Each of their words is a card or a gap.
    blanks_after: int
    card_of_word: Mapping[str, Card]
    headers: Sequence[Line]
    cells: Cells | None  # It is None if no header gives the cells.
    home: Mapping[Suit, int] | None  # It is None if no header gives the foundations.
    is_whole: bool  # It is False if some cards are neither written nor under a labelled foundation.

    @property
    def card_lines(self) -> list[Line]:
        return [line for line in self.lines if line.cards]

    @property
    def has_header_above(self) -> bool:
        return any(header.number < self.lines[0].number for header in self.headers)

    @property
    def is_from_pysol(self) -> bool:
        """Whether it is headed as PySolFC heads the columns of a game in progress."""
        return any(header.whole.startswith("FC:") for header in self.headers)

    def count(self, label: LineLabel) -> int:
        return sum(line.label is label for line in self.lines)

    def cards_in(self, line: Line) -> Cards:
        return tuple(self.card_of_word[word] for word in line.words if word in self.card_of_word)

    def position(self, columns: Iterable[Cards]) -> Position:
        """Return *columns* with the cells and foundations that the headers give."""
        return Position.of(columns, self.cells or (), self.home)


class Form(Enum):
    """A way of writing a board."""

    COLUMNS = auto()
    ROWS = auto()
    COLUMNS_THEN_CELLS = auto()
    CELLS_LEFT = auto()  # The rows are under a top row that has the foundations on the right.
    CELLS_RIGHT = auto()  # The rows are under a top row that has the foundations on the left.


_PLAIN_FORMS = {Form.COLUMNS, Form.ROWS}


class Origin(IntEnum):
    """Where a position could have come from. A higher one is more likely to be meant."""

    NOWHERE = auto()  # The lines make no position in this form.
    MADE_UP = auto()
    PLAY = auto()
    DEAL = auto()


class Evidence(NamedTuple):
    """What speaks for an offer. Each field outweighs all those after it."""

    is_marked: bool  # Labels, colons or gaps in the text show the form.
    origin: Origin
    fits_blank_lines: bool = False  # The form explains the blank lines, as empty piles.


class Offer(NamedTuple):
    form: Form
    evidence: Evidence
    position: Position | None
    doubt: ReadError | None = None  # It says why the position is missing, or cannot be trusted.


class Choice(NamedTuple):
    """A position that the text may well mean."""

    form: Form
    position: Position


def origin_of(position: Position) -> Origin:
    """Return whether *position* looks dealt, could arise in play, or can only be made up.

    A move puts a card only on one that it fits. So in play, no column holds more cards out of
    sequence than were dealt to it. Swapping rows and columns usually breaks this.

    >>> from freecell_qt.engine.deals import deal
    >>> origin_of(deal(617)).name, origin_of(Position.of([DECK[:26], DECK[26:]])).name
    ('DEAL', 'MADE_UP')
    """
    if [len(position[pile]) for pile in COLUMNS] == DEAL_AS_COLUMNS:
        return Origin.DEAL
    # They are sorted because some programs print the columns in an order of their own.
    dealt = sorted((len(position[p]) - position.run_length(p) + 1 for p in COLUMNS), reverse=True)
    fits = all(depth <= most for depth, most in zip(dealt, DEAL_AS_COLUMNS, strict=True))
    return Origin.PLAY if fits else Origin.MADE_UP


def offer_unlabelled(
    form: Form, position: Position, line: Line, *, is_marked: bool, fits_blank_lines: bool = False
) -> list[Offer]:
    """Offer *position*, whose cells or foundations were taken from a *line* with no label.

    That is a guess about the line, so it needs a whole deck, and either marks or a position
    that a game can reach.
    """
    if sorted(card for pile in position for card in pile) != list(DECK):
        return []
    evidence = Evidence(is_marked, origin_of(position), fits_blank_lines)
    is_trusted = is_marked or evidence.origin >= Origin.PLAY
    doubt = None if is_trusted else ReadError.of(Problem.UNLABELLED_LINE, line.number)
    return [Offer(form, evidence, position, doubt)]


def best(offers: Sequence[Offer], draft: Draft) -> tuple[Choice, ...]:
    """Return the different positions that have the strongest evidence, or raise `ReadError`."""
    winner = max(offers, key=lambda offer: offer.evidence)
    plausible = {winner.evidence}
    # People do make up boards. So where the only doubt is between columns and rows, a position is
    # not ruled out just because no game can reach it.
    is_an_export = draft.is_from_pysol and winner.form is Form.COLUMNS
    if winner.evidence[1:] == (Origin.PLAY, False) and not is_an_export:
        plausible.add(winner.evidence._replace(origin=Origin.MADE_UP))
    rivals: dict[Position | None, Offer] = {}
    for offer in offers:
        is_transposed = {offer.form, winner.form} == _PLAIN_FORMS
        if offer.evidence == winner.evidence or (is_transposed and offer.evidence in plausible):
            rivals.setdefault(offer.position, offer)
    first, *others = rivals.values()
    if first.doubt and not others:
        raise first.doubt
    if None in rivals or len(rivals) > _MOST_CHOICES:
        raise ambiguity([offer.form for offer in rivals.values()], draft.lines[0].number)
    return tuple(Choice(offer.form, position) for position, offer in rivals.items() if position)


def ambiguity(forms: Iterable[Form], line: int | None = None) -> ReadError:
    """Return the error that says how to settle a doubt between *forms*."""
    if set(forms) <= _PLAIN_FORMS:
        return ReadError.of(Problem.AMBIGUOUS, line)
    return ReadError.of(Problem.UNLABELLED_LINE, line)
