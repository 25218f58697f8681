"""A position in ten words, and the moves that change it.

Only a run can be built in a column. So a column is always its top run on what is left of the
column at the start of the search, and one word holds it: the run as a set of cards, and above
those bits its *footing*, which is 1 + the card under the run, or 0 for the table.
"""

from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Position
from freecell_qt.engine.rules import Rules, RunLimit
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        CARD_COUNT,
        INDEX_OF_CARD,
        RANK,
        SUIT_COUNT,
        fitting_on,
        lowest,
        safe_cards,
        wanted_cards,
    )
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Void,
        Word,
        WordPerCard,
        WordPerColumn,
        Words,
        as_int,
        as_word,
        bit,
        highest_index,
        lowest_index,
    )

# A place is a column's index, `CELL` or `HOME`. It never matters which cell or foundation it is.
COLUMN_COUNT = cython.declare(cython.const[Int], 8)
CELL = cython.declare(cython.const[Int], 8)
HOME = cython.declare(cython.const[Int], 9)

# A move packs two places and a card: that card moves, with whatever lies on it.
PLACE_BITS = cython.declare(cython.const[Int], 4)
PLACE_MASK = cython.declare(cython.const[Int], 0xF)
MOVE_BITS = cython.declare(cython.const[Int], 14)
NO_MOVE = cython.declare(cython.const[Int], 0)
NO_CARD = cython.declare(cython.const[Int], 63)

BOARD_WORDS = cython.declare(cython.const[Int], 11)  # What `BitBoard.save` writes.


@cython.cfunc
@cython.nogil
def move_of(card: Int, source: Int, target: Int) -> Int:
    return (card << PLACE_BITS | source) << PLACE_BITS | target


@cython.cfunc
@cython.nogil
def card_of(move: Int) -> Int:
    return move >> 2 * PLACE_BITS & NO_CARD


@cython.cfunc
@cython.nogil
def source_of(move: Int) -> Int:
    return move >> PLACE_BITS & PLACE_MASK


@cython.cfunc
@cython.nogil
def target_of(move: Int) -> Int:
    return move & PLACE_MASK


@cython.cfunc
@cython.nogil
def footing_of(column: Word) -> Int:
    return as_int(column >> CARD_COUNT)


@cython.cfunc
@cython.nogil
def run_size(column: Word, card: Int) -> Int:
    """Return how many cards move when *card* leaves the top run of *column*."""
    return card // RANK - lowest_index(column) // RANK + 1


@cython.cfunc
@cython.nogil
def _one_rank(card: Int) -> Word:
    """Return what *card* adds to `BitBoard.home_ranks`."""
    return bit(card % SUIT_COUNT * RANK)


@cython.final
@cython.cclass
class Start:
    """What is fixed for a whole search: the rules, and the cards as they lay when it began."""

    cell_count: Int
    doubling: Flag
    columns: WordPerColumn
    cells: Word
    home: Word
    home_ranks: Word
    uncovered: WordPerCard  # By footing: the column that is left when the run has gone.
    buried: WordPerCard  # By footing: the cards under the run.

    def __init__(self, position: Position, rules: Rules) -> None:
        if not cython.compiled:
            self.columns = [0] * COLUMN_COUNT
            self.uncovered = [0] * (CARD_COUNT + 1)
            self.buried = [0] * (CARD_COUNT + 1)
        self.cell_count = rules.cell_count
        self.doubling = rules.run_limit is RunLimit.DOUBLING
        self.cells = self.home = self.home_ranks = 0
        for pile in CELLS:
            for card in position[pile]:
                self.cells |= bit(INDEX_OF_CARD[card])
        for pile in FOUNDATIONS:
            for card in position[pile]:
                self.home |= bit(INDEX_OF_CARD[card])
                self.home_ranks += _one_rank(INDEX_OF_CARD[card])
        for pile in COLUMNS:
            for card in position[pile]:
                self._deal(pile, INDEX_OF_CARD[card])
        placed: Word = self.cells | self.home
        for place in range(COLUMN_COUNT):
            placed |= self.columns[place] | self.buried[footing_of(self.columns[place])]
        if placed & ALL_CARDS != ALL_CARDS or sum(map(len, position)) != CARD_COUNT:
            raise ValueError("the position does not hold each of the 52 cards once")
        if any(position[CELLS[0] + self.cell_count : FOUNDATIONS[0]]):
            raise ValueError(f"a card lies beyond the {self.cell_count} cells of this game")

    @cython.cfunc
    def _deal(self, place: Int, card: Int) -> None:
        column: Word = self.columns[place]
        top: Word = lowest(column)
        footing: Int = lowest_index(top) + 1 if top else 0
        if not bit(card) & fitting_on(top):
            column = as_word(footing) << CARD_COUNT
        self.columns[place] = self.uncovered[card + 1] = column | bit(card)
        self.buried[card + 1] = self.buried[footing] | bit(card)


@cython.final
@cython.cclass
class BitBoard:
    start: Start
    columns: WordPerColumn
    cells: Word
    home: Word
    home_ranks: Word  # `home` again, as a count of four bits a suit.
    just_moved: Int  # The card that `follow` moved, or `NO_CARD` if a foundation changed.

    def __init__(self, start: Start) -> None:
        if not cython.compiled:
            self.columns = [0] * COLUMN_COUNT
        self.start = start
        for place in range(COLUMN_COUNT):
            self.columns[place] = start.columns[place]
        self.cells = start.cells
        self.home = start.home
        self.home_ranks = start.home_ranks
        self.just_moved = NO_CARD

    @cython.cfunc
    @cython.nogil
    def copy(self, other: "BitBoard") -> Void:
        for place in range(COLUMN_COUNT):
            self.columns[place] = other.columns[place]
        self.cells = other.cells
        self.home = other.home
        self.home_ranks = other.home_ranks
        self.just_moved = NO_CARD

    @cython.cfunc
    @cython.nogil
    def take_over(self, other: Start) -> Flag:
        """Become the position of *other*. Return False if it buries cards in another way."""
        for place in range(COLUMN_COUNT):
            column: Word = other.columns[place]
            self.columns[place] = column
            while footing_of(column):
                head: Int = highest_index(column & ALL_CARDS)
                if self.start.uncovered[head + 1] != other.uncovered[head + 1]:
                    return False
                if self.start.uncovered[footing_of(column)] != other.uncovered[footing_of(column)]:
                    return False
                column = other.uncovered[footing_of(column)]
        self.cells, self.home, self.home_ranks = other.cells, other.home, other.home_ranks
        return True

    @cython.cfunc
    @cython.nogil
    def save(self, words: Words, first: Int) -> Void:
        for place in range(COLUMN_COUNT):
            words.at[first + place] = self.columns[place]
        words.at[first + COLUMN_COUNT] = self.cells
        words.at[first + COLUMN_COUNT + 1] = self.home
        words.at[first + COLUMN_COUNT + 2] = self.home_ranks

    @cython.cfunc
    @cython.nogil
    def restore(self, words: Words, first: Int) -> Void:
        for place in range(COLUMN_COUNT):
            self.columns[place] = words.at[first + place]
        self.cells = words.at[first + COLUMN_COUNT]
        self.home = words.at[first + COLUMN_COUNT + 1]
        self.home_ranks = words.at[first + COLUMN_COUNT + 2]

    @cython.cfunc
    @cython.nogil
    def is_won(self) -> Flag:
        return self.home == ALL_CARDS

    @cython.cfunc
    @cython.nogil
    def play(self, move: Int) -> Void:
        source: Int = source_of(move)
        target: Int = target_of(move)
        cards: Word = bit(card_of(move))
        if source == CELL:
            self.cells ^= cards
        elif source == HOME:
            self.home ^= cards
            self.home_ranks -= _one_rank(card_of(move))
        else:
            cards = self.columns[source] & (cards | cards - 1)
            rest: Word = self.columns[source] ^ cards
            self.columns[source] = (
                rest if rest & ALL_CARDS else self.start.uncovered[footing_of(rest)]
            )
        if target == CELL:
            self.cells |= cards
        elif target == HOME:
            self.home |= cards
            self.home_ranks += _one_rank(card_of(move))
        else:
            self.columns[target] |= cards

    @cython.cfunc
    @cython.nogil
    def safe_move(self) -> Int:
        """Return a move that sends a safe card home, the lowest such card, or `NO_MOVE`."""
        exposed: Word = self.cells
        for place in range(COLUMN_COUNT):
            exposed |= lowest(self.columns[place])
        due: Word = exposed & wanted_cards(self.home) & safe_cards(self.home)
        if not due:
            return NO_MOVE
        return move_of(lowest_index(due), self.place_of(lowest(due)), HOME)

    @cython.cfunc
    @cython.nogil
    def place_of(self, card: Word) -> Int:
        """Return where *card* lies, which must not be buried."""
        found: Int = HOME if card & self.home else CELL
        for place in range(COLUMN_COUNT):
            if card & self.columns[place]:
                found = place
        return found

    @cython.cfunc
    @cython.nogil
    def settle(self) -> Void:
        """Send every safe card home. The searches see only settled boards."""
        move: Int = self.safe_move()
        while move != NO_MOVE:
            self.play(move)
            move = self.safe_move()

    @cython.cfunc
    @cython.nogil
    def settle_after(self, move: Int) -> Void:
        """Do as `settle` for a board that was settled before *move*, which mostly needs no look."""
        source: Int = source_of(move)
        if target_of(move) == HOME or (
            source < COLUMN_COUNT and lowest(self.columns[source]) & wanted_cards(self.home)
        ):
            self.settle()

    @cython.cfunc
    @cython.nogil
    def follow(self, parent: "BitBoard", move: Int) -> Void:
        """Become the settled board that *move* leads to from the settled *parent*."""
        self.copy(parent)
        self.play(move)
        self.settle_after(move)
        self.just_moved = card_of(move) if self.home == parent.home else NO_CARD
