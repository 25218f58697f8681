"""The examples in docs/formats.md mean what the page says."""

import re
from pathlib import Path

from freecell_qt.engine.deals import deal
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.reader import read

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)


def test_the_boards():
    boards = [write_board(read(example).position) for example in EXAMPLES[:7]]
    late, fresh = EXAMPLES[0], write_board(deal(617))
    packed = late.replace("- KD - TS", "KD TS - -")
    assert boards == [late, late, late, fresh, late, packed, fresh]


def test_the_records():
    records = [record for example in EXAMPLES[7:] for record in read(example).records]
    assert [(record.game.has_moves, record.error) for record in records] == [(True, None)] * 3
