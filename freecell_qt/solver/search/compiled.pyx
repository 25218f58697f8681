# cython: language_level=3, infer_types=True, cdivision=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, legacy_implicit_noexcept=True
"""The searches as one C extension: the C forms of `primitives.py`, then every other module."""

cimport cython
from libc.stdint cimport int32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc

ctypedef int32_t Int
ctypedef uint64_t Word
ctypedef bint Flag
ctypedef void Void

ctypedef Word WordPerColumn[8]
ctypedef Int IntPerColumn[8]
ctypedef Word WordPerCard[53]
ctypedef Int IntPerCard[53]
ctypedef Word WordPerMove[84]
ctypedef Int IntPerMove[84]
ctypedef Int IntPerMacro[524]
ctypedef Word WordPerMacro[524]
ctypedef Word WordPerPlateau[1024]
ctypedef Int IntPerSpot[60]
ctypedef Word WordPerSpot[60]

cdef class Level
ctypedef Level LaterLevel

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest_index(uint64_t w) { unsigned long i; _BitScanForward64(&i, w); return i; }
    static int highest_index(uint64_t w) { unsigned long i; _BitScanReverse64(&i, w); return i; }
    #define prefetch(address) ((void)(address))
    #else
    /* Without the empty statement, GCC drops a function that does nothing but prefetch. */
    #define prefetch(address) do { __builtin_prefetch(address); __asm__ volatile(""); } while (0)
    #define lowest_index(w) __builtin_ctzll(w)
    #define highest_index(w) (63 - __builtin_clzll(w))
    #endif
    """
    void prefetch(const void* address) noexcept nogil
    Int lowest_index(Word word) noexcept nogil
    Int highest_index(Word word) noexcept nogil


cdef inline Word bit(Int index) noexcept nogil:
    return <Word>1 << index


cdef inline Int bit_count(Word word) noexcept nogil:
    # Added up in ever wider fields, as not every x86-64 processor has the instruction.
    word -= word >> 1 & 0x5555555555555555ULL
    word = (word & 0x3333333333333333ULL) + (word >> 2 & 0x3333333333333333ULL)
    word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FULL
    return <Int>(word * 0x0101010101010101ULL >> 56)


cdef inline Int as_int(Word word) noexcept nogil:
    return <Int>word


cdef inline Word as_word(Int number) noexcept nogil:
    return <Word>number


cdef inline Word wrapped(Word word) noexcept nogil:
    return word


# A look-up in a large hash table otherwise spends most of its time in finding the page.
cdef extern from *:
    """
    #ifdef __linux__
    #include <sys/mman.h>
    static void prefer_huge_pages(void* block, size_t size) {
        const size_t page = 2 << 20, gap = -(size_t)block % page;
        if (size >= gap + page) madvise((char*)block + gap, (size - gap) / page * page, MADV_HUGEPAGE);
    }
    #else
    static void prefer_huge_pages(void* block, size_t size) { (void)block; (void)size; }
    #endif
    """
    void prefer_huge_pages(void* block, size_t size)


# Moving or freeing this many words takes long enough to hold up a frame of the window. For fewer,
# it is not worth the wait to get the GIL back.
cdef enum:
    MANY_WORDS = 1_000_000


@cython.final
cdef class Words:
    cdef Word* at
    cdef Int size

    cdef int resize(self, Int size) except -1:
        cdef Word* moved
        if size == self.size:
            return 0
        if size < MANY_WORDS:
            moved = <Word*>realloc(self.at, size * sizeof(Word))
        else:
            with nogil:
                moved = <Word*>realloc(self.at, size * sizeof(Word))
        if not moved:
            raise MemoryError
        self.at, self.size = moved, size

    cdef int reset(self, Int size) except -1:
        free(self.at)
        self.at, self.size = <Word*>calloc(size, sizeof(Word)), size
        if not self.at:
            raise MemoryError
        prefer_huge_pages(self.at, size * sizeof(Word))

    cdef void prefetch(self, Int index) noexcept nogil:
        prefetch(self.at + index)

    def __dealloc__(self):
        if self.size < MANY_WORDS:
            free(self.at)
        else:
            with nogil:
                free(self.at)


cdef extern from *:
    """
    #ifdef __GLIBC__
    #include <malloc.h>
    static void map_blocks_from(int size) {
        mallopt(M_MMAP_THRESHOLD, size);
        mallopt(M_TRIM_THRESHOLD, 2 * size);
    }
    #else
    static void map_blocks_from(int size) { (void)size; }
    #endif
    """
    cpdef void map_blocks_from(int size)


include "card_sets.py"
include "bitboard.py"
include "moves.py"
include "score.py"
include "records.py"
include "seen.py"
include "frontier.py"
include "crowds.py"
include "supports.py"
include "bound.py"
include "bound_table.py"
include "macros.py"
include "line.py"
include "base.py"
include "best_first.py"
include "beam.py"
include "jam.py"
include "level.py"
include "exact.py"
include "novice.py"
