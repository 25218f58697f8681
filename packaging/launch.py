"""The script that the frozen program runs."""

import os
import sys
import warnings
from importlib import import_module

from freecell_qt.cli.main import main

if sys.argv[1:]:  # Each job of `--jobs` is this program again. A plain start can skip this.
    import multiprocessing

    warnings.filterwarnings("ignore", "resource_tracker")  # As `cli/batch.py` does from source.
    import_module("pyi_rth_multiprocessing")
    multiprocessing.freeze_support()
if portrait := os.environ.get("FREECELL_QT_PORTRAIT"):
    from self_portrait import take_when_still

    take_when_still(portrait)
sys.exit(main())
