"""The script that the frozen program runs."""

import multiprocessing
import sys
import warnings

from freecell_qt.cli.main import main

warnings.filterwarnings("ignore", "resource_tracker")  # As `cli/batch.py` does from source.
multiprocessing.freeze_support()  # Each job of `--jobs` is this program again.
sys.exit(main())
