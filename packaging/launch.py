"""The script that the frozen program runs."""

import sys

from freecell_qt.cli.main import main

sys.exit(main())
