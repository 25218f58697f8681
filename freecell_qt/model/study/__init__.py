"""A game under study, and practice. None of it is saved as a game, or counts in the statistics."""
