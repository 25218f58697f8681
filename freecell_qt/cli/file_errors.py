"""What the commands on the stored games share: a failure becomes one line that names the file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from freecell_qt.cli.output import UsageError
from freecell_qt.storage.connections import FILE_ERRORS, NewerFileError


@contextmanager
def blaming(path: Path, failure: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except NewerFileError:
        raise UsageError(f"{path}: written by a newer version of FreeCell Qt") from None
    except FILE_ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        raise UsageError(f"{path}: {failure}: {cause}") from error


def games_words(count: int) -> str:
    return f"{count} game{'s' * (count != 1)}"
