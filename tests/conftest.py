import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and each program that it starts, away from the player's own files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FREECELL_QT_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
