"""The languages of the game: one for each catalogue in `resources/translations`."""

from pathlib import Path
from typing import ClassVar

from freecell_qt.assets import asset


def catalogues() -> dict[str, Path]:
    """Return each compiled catalogue by the code of its language, such as `fr` or `pt_BR`."""
    files = sorted(asset("translations").glob("freecell_*.qm"))
    return {file.stem.removeprefix("freecell_"): file for file in files}


class Language(str):
    """The code of a catalogue, or `system`. Any other text raises `ValueError`."""

    SYSTEM: ClassVar["Language"]
    ENGLISH: ClassVar["Language"]

    def __new__(cls, code: str) -> "Language":
        for known in ("system", *catalogues()):
            if known.lower() == code.lower():
                return super().__new__(cls, known)
        raise ValueError(code)


Language.SYSTEM, Language.ENGLISH = Language("system"), Language("en")
