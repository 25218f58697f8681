"""*Choose a game*: the one screen from which any game starts."""
