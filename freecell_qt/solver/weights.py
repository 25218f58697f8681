"""The sets of `search.score.Weights`, from tools/tune_solver.py."""

# For the first win. The search is about as fast with any `take_back` from 300 up; this much keeps
# needless take-backs out of its lines.
QUICK = {
    "card_left": 36,
    "cell_in_use": 706,
    "rank_in_cell": 6,
    "column_in_use": 466,
    "rank_below_king": 46,
    "loose_run": 260,
    "rank_of_loose_run": 4,
    "card_in_loose_run": 74,
    "run_on_own_suit": -12,
    "run_on_lower_card": 66,
    "card_on_low_rank": 3,
    "card_on_wanted": 81,
    "move_made": 184,
    "crowding": 226,
    "take_back": 1500,
}

# For a second opinion: slower to go deep.
THRIFTY = QUICK | {"move_made": 400}

# For a short win.
SHORT = {
    "card_left": 110,
    "cell_in_use": 289,
    "rank_in_cell": 43,
    "column_in_use": 411,
    "rank_below_king": 22,
    "loose_run": 40,
    "rank_of_loose_run": 33,
    "card_in_loose_run": -27,
    "run_on_own_suit": 106,
    "run_on_lower_card": 204,
    "card_on_low_rank": 15,
    "card_on_wanted": 83,
    "crowding": 227,
    "aside_needed": 200,
}
