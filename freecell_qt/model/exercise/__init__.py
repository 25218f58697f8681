"""An exercise on the table, and a round of practice."""
