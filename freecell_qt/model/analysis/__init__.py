"""What the solver finds out unasked: the facts of each deal, and the review of each game."""
