"""Updates the `.ts` files from the source, and compiles them: `python -m tools.translations`.

Translate in between, with `pyside6-linguist resources/translations/freecell_fr.ts`.
"""

import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = ("en", "fr")


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def extract(language: str, catalogue: Path) -> None:
    """Add the source's new strings to *catalogue*, and drop those that are gone."""
    # The source is in English, which needs a catalogue only for its plurals.
    options = ["-pluralonly"] if language == "en" else []
    options += ["-extensions", "py", "-locations", "none", "-no-obsolete"]
    _run("lupdate", *options, ROOT / "freecell_qt", "-ts", catalogue)


def release(catalogue: Path) -> Path:
    compiled = catalogue.with_suffix(".qm")
    _run("lrelease", catalogue, "-qm", compiled)
    return compiled


def main() -> None:
    for language in LANGUAGES:
        catalogue = FOLDER / f"freecell_{language}.ts"
        extract(language, catalogue)
        release(catalogue)


if __name__ == "__main__":
    main()
