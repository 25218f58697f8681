"""The weights of `search.score.Weights`."""

QUICK = {
    "card_left": 40,
    "cell_in_use": 60,
    "column_in_use": 80,
    "rank_below_king": 3,
    "broken_run": 40,
    "run_on_own_suit": 30,
    "run_on_lower_card": 30,
    "card_on_lower_card": 15,
    "card_on_wanted": 12,
    "run_on_wanted": 8,
    "no_room": 80,
    "room_for_one": 30,
    "room_for_two": 10,
    "move_made": 10,
    "crowding": 50,
}
SHORT = {
    "card_left": 15,
    "cell_in_use": 30,
    "column_in_use": 30,
    "rank_below_king": 1,
    "broken_run": 10,
    "run_on_own_suit": 60,
    "run_on_lower_card": 40,
    "card_on_lower_card": 5,
    "card_on_wanted": 4,
    "run_on_wanted": 4,
    "no_room": 40,
    "room_for_one": 15,
    "room_for_two": 5,
}
