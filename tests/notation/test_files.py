import codecs
import io
import random

import pytest

from freecell_qt.notation.errors import ReadError
from freecell_qt.notation.files import SIZE_LIMIT, read_stream
from freecell_qt.notation.reader import read, read_file

TEXT = "Donne n° 617 – très dure\r\n7♦ 10♦\xa0R♦\r\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        *(TEXT.encode(name) for name in ("utf-16-le", "utf-16-be")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT[:26].encode("cp1252") + TEXT[26:].encode(),
    ],
)
def test_every_common_encoding(data, tmp_path):
    (tmp_path / "board").write_bytes(data)
    assert read_file(tmp_path / "board") == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
def test_a_text_that_is_mostly_suit_symbols(encoding):
    text = "Foundations: ♥-0 ♣-0 ♦-0 ♠-0\n" + ": 7♦ T♦ K♦ 5♣\n" * 99
    assert read_stream(io.BytesIO(text.encode(encoding))) == text


def test_utf_8_with_zeros_after_it_is_not_taken_for_utf_16():
    assert read_stream(io.BytesIO(TEXT.encode() + bytes(501))).rstrip("\0") == TEXT


def test_a_file_that_is_not_text():
    with pytest.raises(ReadError, match="not a plain text file"):
        read_stream(io.BytesIO(b"\x89PNG" + random.Random(1).randbytes(2000)))


@pytest.mark.parametrize("name", ["missing", "."])
def test_a_file_that_cannot_be_opened(name, tmp_path):
    with pytest.raises(ReadError, match=r"cannot be read: \w"):
        read_file(tmp_path / name)


def test_a_large_file_is_refused_without_being_read_whole():
    stream = io.BytesIO(b" " * 2 * SIZE_LIMIT)
    with pytest.raises(ReadError, match="the limit is 5 MB"):
        read_stream(stream)
    assert stream.tell() == SIZE_LIMIT + 1


def test_pasted_text_has_the_same_limit():
    with pytest.raises(ReadError, match="the limit is 5 MB"):
        read(" " * (SIZE_LIMIT + 1))
