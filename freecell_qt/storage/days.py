"""The time and the date where the player is. Tests change them here."""

import sqlite3
from datetime import date, datetime
from time import time


def now() -> datetime:
    return datetime.fromtimestamp(time()).astimezone()


def today() -> date:
    return now().date()


def next_stamp(connection: sqlite3.Connection, table: str, column: str) -> int:
    """Return the time in milliseconds, or just after the latest stamp in *column* if that is later.

    Stamps thus keep the order in which things happened, even if the clock is put back.
    """
    (latest,) = connection.execute(f"SELECT max({column}) FROM {table}").fetchone()
    return max(int(time() * 1000), latest + 1 if isinstance(latest, int) else 0)
