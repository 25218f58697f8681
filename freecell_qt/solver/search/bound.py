"""The fewest asides that would win if there were no end of cells. No real win has fewer.

An *aside* is a move that does not go home. With endless cells, only the order in which the cards
go home matters. A card must then be set aside if it *blocks* one that goes before it: a card in a
run blocks the one that it lies on, and a loose card blocks all that are under it.

The search for the best order sees a position as four sets of cards: those at `home`, the `loose`
ones that still block, and those that are still blocked in a run, as a card's `first` or `second`
parent. Its *result* is one word: the asides, above the cards that any best order sets aside. If
the asides exceed the limit that it was given, they may be too few, and the cards may be missing.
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
        lowest,
        other_colour,
        twins,
        wanted_cards,
    )
    from freecell_qt.solver.search.primitives import (
        Int,
        Word,
        WordPerCard,
        Words,
        as_int,
        as_word,
        bit,
        bit_count,
        highest_index,
        lowest_index,
        wrapped,
    )
    from freecell_qt.solver.search.seen import SCRAMBLER, scramble
    from freecell_qt.solver.search.supports import Supports

# Both caches hold a position in three words, whole, and then its result.
CACHED_WORDS = cython.declare(cython.const[Int], 4)
RESULT_SLOT_BITS = cython.declare(cython.const[Int], 15)
LATEST_SLOT_BITS = cython.declare(cython.const[Int], 12)


@cython.cfunc
@cython.nogil
def asides_in(result: Word) -> Int:
    return as_int(result >> CARD_COUNT)


@cython.cfunc
@cython.nogil
def _result_of(asides: Int, cards: Word) -> Word:
    return as_word(asides) << CARD_COUNT | cards


@cython.final
@cython.cclass
class Bound:
    above: WordPerCard  # By card: the loose cards that lay over it at the start.
    on_own_suit: Word  # Loose cards over a lower card of their suit, which block it in any order.
    results: Words  # A cache by position.
    latest: Words  # A cache by the cards at home alone, for an estimate from a like position.

    def __init__(self, start: Start) -> None:
        if not cython.compiled:
            self.above = [0] * (CARD_COUNT + 1)
        self.results = Words()
        self.results.reset(CACHED_WORDS << RESULT_SLOT_BITS)
        self.latest = Words()
        self.latest.reset(CACHED_WORDS << LATEST_SLOT_BITS)
        self.on_own_suit = 0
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
    def result_for(self, board: Supports, guess: Int, limit: Int) -> Word:
        """Return the result for *board*. A *guess* at its asides changes only the speed."""
        forced: Word = board.loose & self.on_own_suit
        fixed: Int = bit_count(forced)
        first: Word = other_colour(board.on_first_parent) << RANK
        second: Word = other_colour(twins(board.on_second_parent)) << RANK
        guess = max(fixed, min(guess, limit))
        while guess <= limit:
            result: Word = self._best(
                board.home, board.loose ^ forced, first, second, guess - fixed
            )
            if fixed + asides_in(result) <= guess:
                return result + _result_of(fixed, forced)
            guess = fixed + asides_in(result)
        return _result_of(guess, 0)

    @cython.cfunc
    @cython.nogil
    def _best(self, home: Word, loose: Word, first: Word, second: Word, limit: Int) -> Word:
        """Send home each card that nothing blocks, which never costs, and return the result."""
        wanted: Word = wanted_cards(home)
        while loose:
            free: Word = 0
            for suit in range(SUIT_COUNT):
                card: Int = lowest_index(wanted & CLUBS << suit | bit(CARD_COUNT))
                free |= as_word(self.above[card] & loose == 0) << card
            free &= wanted & ~(first | second)
            if not free:
                return (
                    self._recall(home, loose, first, second, limit) if limit else _result_of(1, 0)
                )
            home |= free
            wanted = (wanted ^ free | free << RANK) & ALL_CARDS
            loose &= ~free
            parents: Word = other_colour(free) << RANK
            first &= ~parents
            second &= ~twins(parents)
        return 0  # Runs alone can go home rank by rank.

    @cython.cfunc
    @cython.nogil
    def _recall(self, home: Word, loose: Word, first: Word, second: Word, limit: Int) -> Word:
        """Return the result from a cache if possible, and else by `_branch`."""
        # A card at home is in none of the other sets, and no card is in both of the last two.
        key_1: Word = home | loose
        key_2: Word = home | first
        key_3: Word = home | second
        like: Word = CACHED_WORDS * (wrapped(home * SCRAMBLER) >> 64 - LATEST_SLOT_BITS)
        if self.latest.at[like + 1] & self.latest.at[like + 2] == home:
            # Each card that blocked there, and does not here, saves one aside at most.
            estimate: Int = (
                asides_in(self.latest.at[like + 3])
                - bit_count(self.latest.at[like] & ~key_1)
                - bit_count(self.latest.at[like + 1] & ~key_2 | self.latest.at[like + 2] & ~key_3)
            )
            if estimate > limit:
                return _result_of(estimate, 0)
        mixed: Word = scramble(scramble(key_1) ^ key_2) ^ key_3
        slot: Word = CACHED_WORDS * (wrapped(mixed * SCRAMBLER) >> 64 - RESULT_SLOT_BITS)
        result: Word = self.results.at[slot + 3]
        if (
            self.results.at[slot] ^ key_1
            | self.results.at[slot + 1] ^ key_2
            | self.results.at[slot + 2] ^ key_3
        ) == 0 and (result & ALL_CARDS or asides_in(result) > limit):
            return result
        result = self._branch(home, loose, first, second, limit)
        self.results.at[slot] = self.latest.at[like] = key_1
        self.results.at[slot + 1] = self.latest.at[like + 1] = key_2
        self.results.at[slot + 2] = self.latest.at[like + 2] = key_3
        self.results.at[slot + 3] = self.latest.at[like + 3] = result
        return result

    @cython.cfunc
    @cython.nogil
    def _branch(self, home: Word, loose: Word, first: Word, second: Word, limit: Int) -> Word:
        """Try each suit as the next to go home, with the cards that block it set aside."""
        fewest: Int = CARD_COUNT
        helpful: Word = 0
        wanted: Word = wanted_cards(home)
        while wanted:
            card: Word = lowest(wanted)
            on_card: Word = other_colour(first & card | twins(second & card)) >> RANK
            blockers: Word = self.above[lowest_index(card)] & loose | on_card
            asides: Int = bit_count(blockers)
            if asides <= limit:
                rest: Word = self._best(
                    home, loose & ~blockers, first & ~card, second & ~card, limit - asides
                )
                asides += asides_in(rest)
                if asides <= limit:
                    helpful = (helpful if asides == fewest else 0) | blockers | rest & ALL_CARDS
                    limit = asides
            fewest = min(fewest, asides)
            wanted ^= card
        return _result_of(fewest, helpful)
