"""Write the decks and the icon into `resources`."""

import argparse
from pathlib import Path

from tools.deck import cards


def main() -> None:
    """Compose every file, and draw the contact sheet if one is asked for."""
    parser = argparse.ArgumentParser(prog="python -m tools.deck", description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also draw a contact sheet")
    parser.add_argument(
        "--scale", type=int, choices=range(1, 7), default=1, help="enlarge the sheet"
    )
    options = parser.parse_args()
    try:
        # All is composed before any is written, so a mistake in a part spoils no file.
        for name, svg in dict(cards.files()).items():
            path = cards.RESOURCES / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(svg, encoding="utf-8", newline="\n")
        if options.sheet:
            from tools.deck import sheet  # Only the sheet needs Qt.

            sheet.draw(options.sheet, options.scale)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
