"""The fewest asides that would win if there were no end of cells. No real win has fewer.

An *aside* is a move that does not go home. With endless cells, only the order in which the cards
go home matters. A card must then be set aside if it *blocks* one that goes before it: a card in a
run blocks the one that it lies on, and a loose card blocks all that are under it.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import Start, footing_of
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        CARD_COUNT,
        CLUBS,
        RANK,
        SUIT_COUNT,
        higher_in_suit,
        other_colour,
        twins,
        wanted_cards,
    )
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Word,
        WordPerCard,
        WordPerRecall,
        as_word,
        bit,
        bit_count,
        highest_index,
        lowest_index,
        wrapped,
    )
    from freecell_qt.solver.search.seen import SCRAMBLER
    from freecell_qt.solver.search.supports import Supports

RECALL_BITS = cython.declare(cython.const[Int], 8)


@cython.final
@cython.cclass
class Bound:
    above: WordPerCard  # By card: the loose cards that lay over it at the start.
    on_own_suit: Word  # Loose cards over a lower card of their suit, which block it in any order.
    # Of the board in question:
    on_first_parent: Word
    on_second_parent: Word
    question: Word  # A new number for each question, which makes the old failures void.
    # Sets of cards at home from which the rest could not follow, and with how many asides.
    failed_homes: WordPerRecall
    failed_asides: WordPerRecall

    def __init__(self, start: Start) -> None:
        if not cython.compiled:
            self.above = [0] * (CARD_COUNT + 1)
            self.failed_homes = [0] * (1 << RECALL_BITS)
            self.failed_asides = [0] * (1 << RECALL_BITS)
        self.on_own_suit = self.question = 0
        for card in range(CARD_COUNT):
            column: Word = start.uncovered[card + 1]
            if column and highest_index(column & ALL_CARDS) == card:
                under: Word = start.buried[footing_of(column)]
                self.on_own_suit |= bit(card) & higher_in_suit(under)
                while under:
                    self.above[lowest_index(under)] |= bit(card)
                    under &= under - 1

    @cython.cfunc
    @cython.nogil
    def fewest_asides(self, board: Supports) -> Int:
        asides: Int = bit_count(board.loose & self.on_own_suit)
        while not self.allows(board, asides):
            asides += 1
        return asides

    @cython.cfunc
    @cython.nogil
    def allows(self, board: Supports, asides: Int) -> Flag:
        """Return whether so many *asides* would win with endless cells."""
        asides -= bit_count(board.loose & self.on_own_suit)
        if asides < 0:
            return False
        self.on_first_parent = board.on_first_parent
        self.on_second_parent = board.on_second_parent
        self.question += bit(16)
        return self._finishes(
            board.home, board.loose & ~self.on_own_suit, self._under(ALL_CARDS), asides
        )

    @cython.cfunc
    @cython.nogil
    def _under(self, cards: Word) -> Word:
        """Return the cards on which one of *cards* lies in a run."""
        second: Word = twins(cards & self.on_second_parent)
        return other_colour(cards & self.on_first_parent | second) << RANK

    @cython.cfunc
    @cython.nogil
    def _finishes(self, home: Word, loose: Word, covered: Word, asides: Int) -> Flag:
        """*loose* cards still block, and so does the card that lies on each *covered* one."""
        wanted: Word = wanted_cards(home)
        while True:
            free: Word = 0
            for suit in range(SUIT_COUNT):
                card: Int = lowest_index(wanted & CLUBS << suit | bit(CARD_COUNT))
                free |= as_word(self.above[card] & loose == 0) << card
            free &= wanted & ~covered
            if not free:
                break
            home |= free
            wanted = (wanted ^ free | free << RANK) & ALL_CARDS
            loose &= ~free
            covered &= ~self._under(free)
        if not wanted:
            return True
        if not asides:
            return False
        slot: Word = wrapped(home * SCRAMBLER) >> 64 - RECALL_BITS
        attempt: Word = self.question | as_word(asides)
        if self.failed_homes[slot] == home and self.failed_asides[slot] >= attempt:
            return False
        while wanted:
            card = lowest_index(wanted)
            wanted &= wanted - 1
            cost: Int = bit_count(self.above[card] & loose | covered & bit(card))
            if cost <= asides and self._finishes(
                home, loose & ~self.above[card], covered & ~bit(card), asides - cost
            ):
                return True
        self.failed_homes[slot] = home
        self.failed_asides[slot] = attempt
        return False
