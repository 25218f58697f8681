import os
from contextlib import contextmanager
from datetime import datetime, time

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# The game writes dates and numbers as the system does, and Qt reads these only once.
os.environ |= {"LC_TIME": "C.UTF-8", "LC_NUMERIC": "C.UTF-8"}

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and each program that it starts, away from the player's own files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FREECELL_QT_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    # Sampling a deck sets this for good, and a later test's program could not import `tests`.
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    return folder


@pytest.fixture(scope="session")
def dressed_application(qapp):
    from freecell_qt.window.application import dress

    dress(qapp)
    return qapp


@pytest.fixture
def launch(dressed_application, qtbot, monkeypatch):
    """Return a function that starts the real window, on a deal, on a board or as it was left."""
    from freecell_qt.notation.readings import DealNumber, SingleBoard
    from freecell_qt.preferences.options import Language, Speed
    from freecell_qt.solver import analysis
    from tests.support.games import check_stored_facts
    from tests.support.player import Player, turn_loop

    monkeypatch.setattr("freecell_qt.table.sound.open_device", lambda: None)
    # Each game with a move would keep a core busy for up to ten seconds.
    monkeypatch.setattr("freecell_qt.model.analysis.facts.PROOF_STATES", 20_000)
    if not analysis.IS_COMPILED:  # Each deal's par would take minutes.
        monkeypatch.setattr(analysis, "PAR_WIDTHS", (30,))
        monkeypatch.setattr(analysis, "SHORT_LINE_WIDTHS", (30,))
    players = []

    def start(what=None, *, as_saved=False, **options):
        if players:
            players[-1].quit()
        if not as_saved:
            options = {"speed": Speed.OFF, "language": Language.ENGLISH} | options
        if isinstance(what, int):
            what = DealNumber(what)
        elif isinstance(what, tuple):
            what = SingleBoard(what)
        players.append(Player.launch(what, **options))
        return players[-1]

    yield start
    for player in players:
        player.quit()
    if players:
        check_stored_facts()
    turn_loop()
    assert not [widget for widget in dressed_application.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def full_disk():
    """Return a context in which this process can write to no file."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def context():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return context


@pytest.fixture
def set_today(monkeypatch):
    """Return a function that makes it noon on a given day."""

    def set_day(day):
        noon = datetime.combine(day, time(12)).timestamp()
        monkeypatch.setattr("freecell_qt.storage.days.time", lambda: noon)

    return set_day
