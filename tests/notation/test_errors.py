import io
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_qt.engine.cards import DECK
from freecell_qt.engine.deals import deal
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError, word
from freecell_qt.notation.files import read_stream
from freecell_qt.notation.reader import read
from freecell_qt.notation.readings import GameRecords, SingleBoard
from tests.notation.forms import damaged_text


def check_reading(text):
    """Whatever is read holds each card once, and whatever is said can be worded."""
    try:
        reading = read(text)
    except ReadError as error:
        assert str(error)
        return
    if isinstance(reading, SingleBoard):
        assert sorted(card for pile in reading.position for card in pile) == list(DECK)
    if isinstance(reading, GameRecords):
        for record in reading.records:
            assert sorted(card for pile in record.game.position for card in pile) == list(DECK)
            assert all(map(word, filter(None, [*record.notes, record.error])))


@settings(max_examples=150)
@given(st.text())
def test_random_text_raises_only_the_readers_error(text):
    check_reading(text)


@given(st.binary())
def test_random_bytes_raise_only_the_readers_error(data):
    with suppress(ReadError):
        check_reading(read_stream(io.BytesIO(data)))


def test_damaged_boards_and_records_raise_only_the_readers_error():
    for seed in range(600):
        check_reading(damaged_text(random.Random(seed)))


def test_the_window_can_word_an_error_in_its_own_language():
    french = {
        "line {line}: {message}": "ligne {line} : {message}",
        "{first}; {second}": "{first} ; {second}",
        "{card} is there twice": "{card} figure deux fois",
        "{card} is missing": "il manque {card}",
    }
    with pytest.raises(ReadError) as caught:
        read(write_board(deal(617)).replace("KS", "KH"))
    assert word(caught.value, french.get, repr) == "ligne 10 : KH figure deux fois ; il manque KS"


def test_the_window_can_word_a_refused_move():
    error = read("#4\n3a 3a").records[0].error
    text = word(error, word_refusal=lambda position, rules, move, reason: reason.name)
    assert text == "line 2: move 2 (3a) is illegal: CELL_IN_USE"
