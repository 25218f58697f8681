import pytest

from tests.support.studies import START


@pytest.fixture
def studied(launch):
    """Return a function that plays START by typed moves, and opens its study."""

    def play(moves, **options):
        player = launch(START, finish_automatically=False, **options)
        for word in moves.split():
            player.keys("Ctrl+Z") if word == "undo" else player.type(word)
        player.keys("Ctrl+E")
        player.until_idle(player.study)
        return player

    return play
