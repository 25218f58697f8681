"""Keeps a program that searches now and then, for hours, from holding the memory in between."""

from contextlib import suppress

_LARGE_BLOCK_BYTES = 2 * 2**20


def keep_no_freed_tables() -> None:
    """Make the C library give each large block back to the system as soon as it is freed.

    Left alone, glibc keeps up to 64 MB for each thread that has ever searched, and the window has
    a dozen. A subcommand is better off without this, as its next search uses the memory again.
    """
    with suppress(ImportError):
        from freecell_qt.solver.search.compiled import map_blocks_from

        map_blocks_from(_LARGE_BLOCK_BYTES)
