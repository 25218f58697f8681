"""What the solver's answers mean to a player: hints, rewinds, reviews, grades. No Qt."""
