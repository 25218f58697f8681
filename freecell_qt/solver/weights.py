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

# For a second opinion: it tries more short lines before it tries a long one.
THRIFTY = QUICK | {"move_made": 400}

# For a third opinion: it cares most for the order in the columns.
TIDY = {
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
}

# For a short win.
SHORT = {
    "card_left": 149,
    "cell_in_use": 548,
    "rank_in_cell": 54,
    "column_in_use": 870,
    "rank_below_king": 32,
    "loose_run": -4,
    "rank_of_loose_run": 54,
    "card_in_loose_run": -68,
    "run_on_own_suit": -34,
    "run_on_lower_card": 200,
    "card_on_low_rank": 24,
    "card_on_wanted": 123,
    "crowding": 299,
    "aside_needed": 649,
    "wait_in_cell": 40,
    "pair_of_cells": 48,
    "cell_with_parent": 223,
    "run_with_parent": -220,
    "lowest_foundation": -52,
    "buried_with_parent": 61,
}
