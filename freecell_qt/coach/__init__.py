"""What the solver's answers mean to a player: hints, reviews, difficulty, endings. No Qt."""
