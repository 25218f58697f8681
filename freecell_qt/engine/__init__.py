"""The rules of FreeCell, on the standard library alone."""
