"""The windows that open over the game. Each is given what it shows, and runs no query."""
