"""The games as `freecell-qt history` gives them: the keys of its JSON, and its CSV."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO

from freecell_qt.storage.codec import encode_day
from freecell_qt.storage.summaries import Summary

FIELDS = (
    *("deal", "result", "move_count", "seconds", "started", "aided", "board"),
    *("run_limit", "cells", "par"),
    *("daily", "late", "won_before", "unwinnable", "difficulty"),
)


def fields_of(game: Summary) -> dict[str, object]:
    values = (
        *(game.deal, game.result, game.move_count, game.clock_ms / 1000),
        *(game.started.isoformat(), game.aided, game.board),
        *(*game.rules.written, game.par),
        *(encode_day(game.day), game.is_late, game.won_before),
        *(game.unwinnable, game.difficulty),
    )
    return dict(zip(FIELDS, values, strict=True))


def csv_lines(games: Iterable[Summary]) -> Iterator[str]:
    """Yield the header and a record for each game, without line ends."""
    yield csv_record(FIELDS)
    for game in games:
        values = fields_of(game).values()
        yield csv_record(str(v).lower() if isinstance(v, bool) else v for v in values)


def csv_record(values: Iterable[object], separator: str = ",") -> str:
    record = StringIO()
    csv.writer(record, delimiter=separator).writerow(values)
    return record.getvalue().removesuffix("\r\n")
