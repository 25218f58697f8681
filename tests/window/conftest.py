import pytest

from tests.support.statistics import TODAY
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


@pytest.fixture
def written_figures(monkeypatch, set_today):
    """Keep background work from replacing the made-up pars and reviews of a written history."""
    set_today(TODAY)
    monkeypatch.setattr("freecell_qt.model.analysis.backlog._REST_MS", 10**8)
