"""A game under study. None of it is saved as a game, or counts in the statistics."""
