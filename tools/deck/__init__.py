"""Composes the decks and the icon from the SVG parts: run `python -m tools.deck`."""
