"""Updates the `.ts` files from the source, and compiles them: `python -m tools.translations`.

`python -m tools.translations CODE` also starts the catalogue of a new language.
Translate in between, with `pyside6-linguist resources/translations/freecell_fr.ts`.
"""

import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from freecell_qt.coach.lessons.course import lessons

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = sorted(file.stem.removeprefix("freecell_") for file in FOLDER.glob("freecell_*.ts"))
_SOURCES = (ROOT / "freecell_qt", ROOT / "packaging" / "words.py")


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def _lessons_as_python() -> str:
    """Return the words of the lessons in a form that `lupdate` reads."""
    texts = [("Ideas", lesson.title) for lesson in lessons()]
    texts += [("Lessons", words) for lesson in lessons() for words in lesson.words()]
    return "".join(f"translate({context!r}, {words!r})\n" for context, words in texts)


def extract(language: str, catalogue: Path) -> None:
    """Add the source's new strings to *catalogue*, and drop those that are gone."""
    # The source is in English, which needs a catalogue only for its plurals.
    options = ["-pluralonly"] if language == "en" else []
    options += ["-extensions", "py", "-locations", "none", "-no-obsolete"]
    with TemporaryDirectory() as folder:
        words = Path(folder, "lessons.py")
        words.write_text(_lessons_as_python(), encoding="utf-8")
        _run("lupdate", *options, *_SOURCES, words, "-ts", catalogue)


def release(catalogue: Path) -> Path:
    compiled = catalogue.with_suffix(".qm")
    _run("lrelease", catalogue, "-qm", compiled)
    return compiled


def main(*new: str) -> str | None:
    if wrong := [code for code in new if not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", code)]:
        return f"{wrong[0]} is not the code of a language, such as de or pt_BR"
    for language in (*LANGUAGES, *new):
        catalogue = FOLDER / f"freecell_{language}.ts"
        extract(language, catalogue)
        release(catalogue)
    return None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
