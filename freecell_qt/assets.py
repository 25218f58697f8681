"""Finds the files of `resources/`, in a checkout, a wheel or a frozen bundle."""

from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def _folder() -> Path:
    # Qt needs real paths, and importlib.resources takes long to import.
    return Path(import_module("freecell_qt.resources").__path__[0])


def asset(name: str) -> Path:
    return _folder() / name
