"""Reads the rows of an SQLite file page by page, with no need of its header or its schema.

The layout is SQLite's documented file format: https://www.sqlite.org/fileformat2.html
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO, NamedTuple

PAGE_SIZE = 4096  # SQLite's default, which this program has never changed.
_FILE_HEADER_SIZE = 100
_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_REAL = 7
_GARBLED = (IndexError, ValueError, struct.error)

Value = int | float | str | bytes | None


class RawRow(NamedTuple):
    rowid: int | None  # None in an index, and in a table WITHOUT ROWID.
    values: list[Value]


class Pages:
    """The pages of *file*, numbered from 1, with the commits of its write-ahead *log* applied."""

    def __init__(self, file: BinaryIO, log: bytes = b"") -> None:
        self._file = file
        self._logged, logged_count = _committed_pages(log)
        stored_count = -(-file.seek(0, 2) // PAGE_SIZE)
        count = min(logged_count or stored_count, stored_count + len(log) // PAGE_SIZE)
        self.numbers = range(1, count + 1)

    def is_tree_page(self, number: int) -> bool:
        kind, _ = _kind_and_cells(self._read(number), number)
        return kind in (_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF)

    def children(self, number: int) -> list[int]:
        page = self._read(number)
        kind, cells = _kind_and_cells(page, number)
        if kind not in (_INDEX_INTERIOR, _TABLE_INTERIOR):
            return []
        return [_number_at(page, at) for at in (*cells, _header_start(number) + 8)]

    def tree(self, root: int) -> set[int]:
        """Return the pages that can be reached from *root*, itself included."""
        found, waiting = set(), [root]
        while waiting:
            if (number := waiting.pop()) not in found:
                found.add(number)
                waiting += self.children(number)
        return found

    def free_pages(self) -> set[int]:
        """Return the pages on the free list, where deleted rows may linger."""
        free: set[int] = set()
        trunk = _number_at(self._read(1), 32)
        while trunk in self.numbers and trunk not in free and not self.is_tree_page(trunk):
            page = self._read(trunk)
            count = min(_number_at(page, 4), PAGE_SIZE // 4 - 2)
            free |= {trunk, *(_number_at(page, 8 + 4 * n) for n in range(count))}
            trunk = _number_at(page, 0)
        return free

    def records(self, number: int) -> Iterator[RawRow]:
        """Yield the records of a page. One that is garbled is passed over."""
        page = self._read(number)
        kind, cells = _kind_and_cells(page, number)
        if kind in (_INDEX_INTERIOR, _INDEX_LEAF, _TABLE_LEAF):
            for at in cells:
                with suppress(*_GARBLED):
                    yield self._record(page, at + 4 * (kind == _INDEX_INTERIOR), kind)

    def _record(self, page: bytes, at: int, kind: int) -> RawRow:
        size, at = _varint(page, at)
        rowid = None
        if kind == _TABLE_LEAF:
            rowid, at = _varint(page, at)
        local = _local_size(size, kind)
        payload = page[at : at + local]
        following, seen = _number_at(page, at + local), set()
        while len(payload) < size and following in self.numbers and following not in seen:
            seen.add(following)
            overflow = self._read(following)
            payload += overflow[4 : 4 + size - len(payload)]
            following = _number_at(overflow, 0)
        return RawRow(rowid, _values(payload))

    def _read(self, number: int) -> bytes:
        if number in self._logged:
            return self._logged[number]
        if number not in self.numbers:
            return bytes(PAGE_SIZE)
        self._file.seek((number - 1) * PAGE_SIZE)
        return self._file.read(PAGE_SIZE).ljust(PAGE_SIZE, b"\0")


def _committed_pages(log: bytes) -> tuple[dict[int, bytes], int]:
    """Return the pages in a write-ahead log, and the page count after its last commit."""
    committed: dict[int, bytes] = {}
    pending: dict[int, bytes] = {}
    count, frame_size, checksum = 0, 24 + PAGE_SIZE, log[24:32]
    for at in range(32, len(log) - frame_size + 1, frame_size):
        page = log[at + 24 : at + frame_size]
        checksum = _log_checksum(checksum, log[at : at + 8] + page, is_big_endian=log[3] % 2 == 1)
        # As in SQLite, the log ends at a frame that is damaged or has the salt of an earlier round.
        if log[at + 8 : at + 24] != log[16:24] + checksum:
            break
        pending[_number_at(log, at)] = page
        if size_after_commit := _number_at(log, at + 4):
            committed |= pending
            pending, count = {}, size_after_commit
    return committed, count


def _log_checksum(previous: bytes, data: bytes, *, is_big_endian: bool) -> bytes:
    first, second = struct.unpack(">II", previous)
    for one, other in struct.iter_unpack(">II" if is_big_endian else "<II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return struct.pack(">II", first, second)


def _header_start(number: int) -> int:
    return _FILE_HEADER_SIZE if number == 1 else 0


def _kind_and_cells(page: bytes, number: int) -> tuple[int, tuple[int, ...]]:
    start = _header_start(number)
    kind = page[start]
    if number == 1 and kind != _TABLE_INTERIOR:
        kind = _TABLE_LEAF  # The first page is always a table's, whatever that byte has become.
    pointers = start + (12 if kind in (_INDEX_INTERIOR, _TABLE_INTERIOR) else 8)
    count = min(int.from_bytes(page[start + 3 : start + 5]), (PAGE_SIZE - pointers) // 2)
    cells = struct.unpack_from(f">{count}H", page, pointers)
    return kind, tuple(at for at in cells if pointers < at < PAGE_SIZE)


def _local_size(size: int, kind: int) -> int:
    """Return how much of a payload lies on its own page. The rest is on overflow pages."""
    most = PAGE_SIZE - 35 if kind == _TABLE_LEAF else (PAGE_SIZE - 12) * 64 // 255 - 23
    if size <= most:
        return size
    least = (PAGE_SIZE - 12) * 32 // 255 - 23
    local = least + (size - least) % (PAGE_SIZE - 4)
    return local if local <= most else least


def _values(payload: bytes) -> list[Value]:
    header_size, at = _varint(payload, 0)
    values: list[Value] = []
    start = header_size
    while at < header_size:
        code, at = _varint(payload, at)
        if code >= 12:
            raw = payload[start : (start := start + (code - 12) // 2)]
            values.append(raw.decode(errors="replace") if code % 2 else raw)
        elif code in _INTEGER_SIZES:
            raw = payload[start : (start := start + _INTEGER_SIZES[code])]
            values.append(int.from_bytes(raw, signed=True))
        elif code == _REAL:
            values += struct.unpack(">d", payload[start : (start := start + 8)])
        else:
            values.append(_CONSTANTS.get(code, b""))
    if start != len(payload):
        raise ValueError("the values do not fill the record")
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return the number at *at*, and where it ends."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    return int.from_bytes((number << 8 | data[at + 8]).to_bytes(8), signed=True), at + 9


def _number_at(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 4])
