"""FreeCell Qt.

Only the command line and the file formats are public. Every module here is internal.
"""

__version__ = "1.2.0"
