"""The script that the frozen program runs."""

import multiprocessing
import os
import sys
import warnings

from freecell_qt.cli.main import main

warnings.filterwarnings("ignore", "resource_tracker")  # As `cli/batch.py` does from source.
multiprocessing.freeze_support()  # Each job of `--jobs` is this program again.
if portrait := os.environ.get("FREECELL_QT_PORTRAIT"):
    from self_portrait import take_when_still

    take_when_still(portrait)
sys.exit(main())
