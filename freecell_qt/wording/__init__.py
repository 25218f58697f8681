"""All words for cards, moves and games, in the player's language."""
