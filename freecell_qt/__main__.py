"""`python -m freecell_qt`."""

import sys

from freecell_qt.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
