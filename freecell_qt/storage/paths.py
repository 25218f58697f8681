"""Where the player's files are. The window and the command line must agree."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

_FOLDERS = platformdirs.PlatformDirs("freecell-qt", appauthor=False)


def _folder(usual: str) -> Path:
    return Path(os.environ.get("FREECELL_QT_HOME") or usual).absolute()


def database() -> Path:
    return _folder(_FOLDERS.user_data_dir) / "games.sqlite3"


def log() -> Path:
    return database().with_name("errors.log")


def settings() -> Path:
    return _folder(_FOLDERS.user_config_dir) / "preferences.ini"


def card_cache() -> Path:
    return _folder(_FOLDERS.user_cache_dir) / "cards.cache"


def busy_deck() -> Path:
    return card_cache().with_name("busy-deck.txt")


def unused_name(path: Path, label: str) -> Path:
    """Return a free name beside *path*, such as `games-backup-20260101-120000.sqlite3`."""
    stem = f"{path.stem}-{label}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not name.exists())
