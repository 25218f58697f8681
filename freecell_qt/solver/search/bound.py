"""The fewest asides that would win if there were no end of cells. No real win has fewer.

An *aside* is a move that does not go home. With endless cells, only the order in which the cards
go home matters. A card must then be set aside if it *blocks* one that goes before it: a card in a
run blocks the one that it lies on, and a loose card blocks all that are under it.

The search for the best order sees a position as four sets of cards: those at `home`, the `loose`
ones that still block, and those that are still blocked in a run, as a card's `first` or `second`
parent. Its *result* is one word: the asides, above the cards that any best order sets aside. If
the asides exceed the limit that it was given, they may be too few, and the cards may be missing.

An *estimate* has the same form, and says less: no order needs fewer asides, and one that needs just
so many sets none but these cards aside. Every result within its limit is an estimate too.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import COLUMN_COUNT, Start, footing_of
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        CARD_COUNT,
        RANK,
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
        lowest_index,
        wrapped,
    )
    from freecell_qt.solver.search.records import SCRAMBLER, scramble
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
def result_of(asides: Int, cards: Word) -> Word:
    return as_word(asides) << CARD_COUNT | cards


@cython.cfunc
@cython.nogil
def estimate_after(estimate: Word, blockers: Word) -> Word:
    """Return what is left of an *estimate* once some *blockers* have been set aside."""
    asides: Int = asides_in(estimate) - bit_count(blockers)
    if blockers & ~estimate:
        return result_of(max(0, asides + 1), ALL_CARDS)
    return result_of(max(0, asides), estimate & ALL_CARDS & ~blockers)


@cython.final
@cython.cclass
class Bound:
    # By card, as they lay at the start:
    above: WordPerCard  # The cards over it.
    under: WordPerCard  # The cards under it.
    freed: WordPerCard  # Those of its column that no loose card blocks once it has gone.
    first_parent: WordPerCard
    second_parent: WordPerCard
    on_own_suit: Word  # Loose cards over a lower card of their suit, which block it in any order.
    results: Words  # A cache by position.
    latest: Words  # A cache by the cards at home alone, for an estimate from a like position.
    unhelpful: Word  # Cards that no order within the limit of the present search sets aside.

    def __init__(self, start: Start) -> None:
        if not cython.compiled:
            self.above, self.under, self.freed = ([0] * CARD_COUNT for _ in range(3))
            self.first_parent, self.second_parent = [0] * CARD_COUNT, [0] * CARD_COUNT
        self.results = Words()
        self.results.reset(CACHED_WORDS << RESULT_SLOT_BITS)
        self.latest = Words()
        self.latest.reset(CACHED_WORDS << LATEST_SLOT_BITS)
        self.on_own_suit = self.unhelpful = 0
        for card in range(CARD_COUNT):
            self.first_parent[card] = other_colour(bit(card)) << RANK
            self.second_parent[card] = twins(self.first_parent[card])
        for place in range(COLUMN_COUNT):
            self._read_column(start, start.columns[place])

    @cython.cfunc
    def _read_column(self, start: Start, column: Word) -> None:
        cards: Word = column & ALL_CARDS | start.buried[footing_of(column)]
        above: Word = 0
        pending: Word = 0  # The cards passed since the last one that `_best` sees as loose.
        while column:
            card: Int = lowest_index(column)
            under: Word = cards & ~above & ~bit(card)
            self.above[card], self.under[card] = above, under
            if column & ALL_CARDS == bit(card):
                column = start.uncovered[footing_of(column)]
                if bit(card) & higher_in_suit(under):
                    self.on_own_suit |= bit(card)
                elif under:
                    self._note_freed(pending, cards & ~under)
                    pending = 0
            else:
                column ^= bit(card)
            above |= bit(card)
            pending |= bit(card)
        self._note_freed(pending, cards)

    @cython.cfunc
    def _note_freed(self, cards: Word, freed: Word) -> None:
        while cards:
            self.freed[lowest_index(cards)] = freed
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def result_for(self, board: Supports, estimate: Word, limit: Int) -> Word:
        """Return the result for *board*. The closer the *estimate*, the sooner."""
        forced: Word = board.loose & self.on_own_suit
        fixed: Int = bit_count(forced)
        loose: Word = board.loose ^ forced
        covered: Word = 0
        rest: Word = loose
        while rest:
            covered |= self.under[lowest_index(rest)]
            rest &= ~covered & rest - 1
        first: Word = other_colour(board.on_first_parent) << RANK
        second: Word = other_colour(twins(board.on_second_parent)) << RANK
        asides: Int = max(fixed, asides_in(estimate))
        self.unhelpful = ~estimate if asides == asides_in(estimate) else 0
        while asides <= limit:
            result: Word = self._best(board.home, loose, covered, first, second, asides - fixed)
            if fixed + asides_in(result) <= asides:
                return result + result_of(fixed, forced)
            asides = fixed + asides_in(result)
            self.unhelpful = 0
        return result_of(asides, 0)

    @cython.cfunc
    @cython.nogil
    def _best(
        self, home: Word, loose: Word, covered: Word, first: Word, second: Word, limit: Int
    ) -> Word:
        """Send home each card that nothing blocks, which never costs, and return the result.

        The *covered* cards are those under a *loose* one.
        """
        wanted: Word = wanted_cards(home)
        while loose:
            free: Word = wanted & ~(covered | first | second)
            if not free:
                if not limit:
                    return result_of(1, 0)
                return self._recall(home, loose, covered, first, second, limit)
            card: Int = lowest_index(free)
            free = lowest(free)
            home |= free
            wanted = (wanted ^ free | free << RANK) & ALL_CARDS
            loose &= ~free
            covered &= ~self.freed[card]
            first &= ~self.first_parent[card]
            second &= ~self.second_parent[card]
        return 0  # Runs alone can go home rank by rank.

    @cython.cfunc
    @cython.nogil
    def _recall(
        self, home: Word, loose: Word, covered: Word, first: Word, second: Word, limit: Int
    ) -> Word:
        """Return the result from a cache if possible, and else by `_branch`."""
        # A card at home is in none of the other sets, and no card is in both of the last two.
        key_1: Word = home | loose
        key_2: Word = home | first
        key_3: Word = home | second
        like: Word = CACHED_WORDS * (wrapped(home * SCRAMBLER) >> 64 - LATEST_SLOT_BITS)
        result: Word = self.latest.at[like + 3]
        if self.latest.at[like + 1] & self.latest.at[like + 2] == home:
            # Each card that blocked there, and does not here, saves one aside at most.
            parents: Word = self.latest.at[like + 1] & ~key_2
            parents |= twins(self.latest.at[like + 2] & ~key_3)
            gone: Word = self.latest.at[like] & ~key_1 | other_colour(parents) >> RANK
            asides: Int = asides_in(result) - bit_count(gone)
            asides += (result & ALL_CARDS != 0) & (gone & ~result != 0)
            if asides > limit:
                return result_of(asides, 0)
        mixed: Word = scramble(scramble(key_1) ^ key_2) ^ key_3
        slot: Word = CACHED_WORDS * (wrapped(mixed * SCRAMBLER) >> 64 - RESULT_SLOT_BITS)
        result = self.results.at[slot + 3]
        if (
            self.results.at[slot] ^ key_1
            | self.results.at[slot + 1] ^ key_2
            | self.results.at[slot + 2] ^ key_3
        ) or not (result & ALL_CARDS or asides_in(result) > limit):
            result = self._branch(home, loose, covered, first, second, limit)
        self.results.at[slot] = self.latest.at[like] = key_1
        self.results.at[slot + 1] = self.latest.at[like + 1] = key_2
        self.results.at[slot + 2] = self.latest.at[like + 2] = key_3
        self.results.at[slot + 3] = self.latest.at[like + 3] = result
        return result

    @cython.cfunc
    @cython.nogil
    def _branch(
        self, home: Word, loose: Word, covered: Word, first: Word, second: Word, limit: Int
    ) -> Word:
        """Try each suit as the next to go home, with the cards that block it set aside."""
        fewest: Int = CARD_COUNT
        helpful: Word = 0
        wanted: Word = wanted_cards(home)
        only_covered: Word = wanted & ~(first | second)
        while wanted:
            index: Int = lowest_index(wanted)
            card: Word = lowest(wanted)
            wanted ^= card
            if self.above[index] & only_covered:
                continue  # All that blocks that card blocks this one too, so it can go first.
            on_card: Word = other_colour(first & card | twins(second & card)) >> RANK
            blockers: Word = self.above[index] & loose | on_card
            asides: Int = bit_count(blockers)
            if blockers & self.unhelpful:
                asides = max(asides, limit + 1)
            if asides <= limit:
                rest: Word = self._best(
                    home,
                    loose & ~blockers,
                    covered & ~self.freed[index],
                    first & ~card,
                    second & ~card,
                    limit - asides,
                )
                asides += asides_in(rest)
                if asides <= limit:
                    helpful = (helpful if asides == fewest else 0) | blockers | rest & ALL_CARDS
                    limit = asides
            fewest = min(fewest, asides)
        return result_of(fewest, helpful)
