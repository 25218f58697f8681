"""The types and the few operations that differ from C. `compiled.pyx` has their C forms."""

from array import array
from typing import TypeAlias

Int: TypeAlias = int  # 32 bits, signed.
Word: TypeAlias = int  # 64 bits, unsigned.
Flag: TypeAlias = bool
Void: TypeAlias = None

WordPerColumn: TypeAlias = list[Word]
IntPerColumn: TypeAlias = list[Int]
WordPerCard: TypeAlias = list[Word]
IntPerCard: TypeAlias = list[Int]
WordPerMove: TypeAlias = list[Word]
IntPerMove: TypeAlias = list[Int]
IntPerMacro: TypeAlias = list[Int]
WordPerMacro: TypeAlias = list[Word]
WordPerPlateau: TypeAlias = list[Word]
IntPerSpot: TypeAlias = list[Int]
WordPerSpot: TypeAlias = list[Word]


def bit(index: Int) -> Word:
    return 1 << index


def lowest_index(word: Word) -> Int:
    return (word & -word).bit_length() - 1


def highest_index(word: Word) -> Int:
    return word.bit_length() - 1


def bit_count(word: Word) -> Int:
    return word.bit_count()


def as_int(word: Word) -> Int:
    return word


def as_word(number: Int) -> Word:
    return number


def wrapped(number: int) -> Word:
    """Return what a sum or a product of words comes to in C."""
    return number & 0xFFFFFFFFFFFFFFFF


class Words:
    """An array that grows on request, or raises `MemoryError`."""

    def __init__(self) -> None:
        self.at = array("Q")

    def resize(self, size: Int) -> None:
        """Grow to *size* words, keeping the old ones."""
        self.at += array("Q", [0]) * (size - len(self.at))

    def reset(self, size: Int) -> None:
        """Become *size* zeros."""
        self.at = array("Q", [0]) * size

    def prefetch(self, index: Int) -> Void:
        """Tell the processor that the word at *index* will soon be read, as only C can."""
