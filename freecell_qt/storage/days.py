"""The time and the date where the player is. Tests change them here."""

from datetime import date, datetime
from time import time


def now() -> datetime:
    return datetime.fromtimestamp(time()).astimezone()


def today() -> date:
    return now().date()
