"""A set of cards as one word: four bits a rank, aces lowest, the two black suits first."""

from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.primitives import Int, Word, as_int, bit

SUITS = (Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS)
INDEX_OF_CARD = {card: 4 * (card.rank - 1) + SUITS.index(card.suit) for card in DECK}

CARD_COUNT = cython.declare(cython.const[Int], 52)
SUIT_COUNT = cython.declare(cython.const[Int], 4)
KING = cython.declare(cython.const[Int], 12)  # Ranks count from 0 here.
RANK = cython.declare(cython.const[Int], 4)  # The shift from one rank to the next.
ALL_CARDS = cython.declare(cython.const[Word], 0xFFFFFFFFFFFFF)
ACES = cython.declare(cython.const[Word], 0xF)
COUNT_MASK = cython.declare(cython.const[Word], 0xF)
UP_TO_TWOS = cython.declare(cython.const[Word], 0xFF)
UP_TO_THREES = cython.declare(cython.const[Word], 0xFFF)
BLACK = cython.declare(cython.const[Word], 0x3333333333333)
CLUBS = cython.declare(cython.const[Word], 0x1111111111111)
CLUBS_AND_DIAMONDS = cython.declare(cython.const[Word], 0x5555555555555)


@cython.cfunc
@cython.nogil
def lowest(cards: Word) -> Word:
    return cards & ~(cards - 1)


@cython.cfunc
@cython.nogil
def twins(cards: Word) -> Word:
    """Return each card's twin, of the same rank and colour."""
    return (cards & CLUBS_AND_DIAMONDS) << 1 | cards >> 1 & CLUBS_AND_DIAMONDS


@cython.cfunc
@cython.nogil
def other_colour(cards: Word) -> Word:
    return (cards & BLACK) << 2 | cards >> 2 & BLACK


@cython.cfunc
@cython.nogil
def fitting_on(cards: Word) -> Word:
    """Return the cards that may lie on one of *cards* in a column."""
    return other_colour(cards | twins(cards)) >> RANK


@cython.cfunc
@cython.nogil
def parents_of(cards: Word) -> Word:
    """Return the cards that one of *cards* may lie on in a column."""
    return other_colour(cards | twins(cards)) << RANK & ALL_CARDS


@cython.cfunc
@cython.nogil
def higher_in_suit(cards: Word) -> Word:
    """Return the cards that cannot go home before one of *cards* has."""
    higher: Word = cards << RANK
    higher |= higher << RANK
    higher |= (higher << 2 * RANK) & ALL_CARDS
    higher |= (higher << 4 * RANK) & ALL_CARDS
    return (higher | higher << 8 * RANK) & ALL_CARDS


@cython.cfunc
@cython.nogil
def wanted_cards(home: Word) -> Word:
    """Return the next card of each foundation."""
    return (home << RANK | ACES) & ~home & ALL_CARDS


@cython.cfunc
@cython.nogil
def safe_cards(home: Word) -> Word:
    """Return the cards that `engine.automation.is_safe` accepts, home or not."""
    twin_is_home: Word = twins(home)
    opposites_are_home: Word = other_colour(home & twin_is_home)
    return (opposites_are_home << 2 * RANK | UP_TO_TWOS) & (twin_is_home << 3 * RANK | UP_TO_THREES)


@cython.cfunc
@cython.nogil
def home_of(ranks: Word) -> Word:
    """Return the cards at home, given how many there are of each suit in four bits a suit."""
    home: Word = 0
    for suit in range(SUIT_COUNT):
        count: Int = as_int(ranks >> RANK * suit & COUNT_MASK)
        home |= (bit(count * RANK) - 1 & CLUBS) << suit
    return home
