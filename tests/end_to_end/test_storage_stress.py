"""Short runs of the scripts that damage the database and that kill work on it."""

from tests.end_to_end import damage, storage_kills


def test_damage_to_any_page_loses_nothing_that_the_backup_held(capsys):
    damage.main(games=12, single_bytes=12)
    assert "12 bytes changed, with a backup" in capsys.readouterr().out


def test_a_kill_in_a_migration_a_backup_or_a_merge_loses_nothing(monkeypatch, capsys):
    monkeypatch.setattr(storage_kills, "GAMES", 40)
    storage_kills.main(kills=1)
    assert "nothing was lost" in capsys.readouterr().out
