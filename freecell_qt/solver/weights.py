"""The two sets of `search.score.Weights`, as tools/tune_solver.py found them."""

QUICK = {
    "card_left": 139,
    "cell_in_use": 735,
    "rank_in_cell": -8,
    "column_in_use": 221,
    "rank_below_king": 40,
    "loose_run": 304,
    "rank_of_loose_run": -2,
    "card_in_loose_run": 50,
    "run_on_own_suit": 0,
    "run_on_lower_card": 0,
    "card_on_low_rank": 0,
    "card_on_wanted": 92,
    "move_made": 152,
    "crowding": 180,
}
SHORT = {
    "card_left": 130,
    "cell_in_use": 166,
    "rank_in_cell": 24,
    "column_in_use": 280,
    "rank_below_king": 20,
    "loose_run": 92,
    "rank_of_loose_run": 20,
    "card_in_loose_run": 0,
    "run_on_own_suit": 100,
    "run_on_lower_card": 120,
    "card_on_low_rank": 6,
    "card_on_wanted": 90,
    "move_made": 0,
    "crowding": 80,
}
