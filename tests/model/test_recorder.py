from contextlib import closing

from freecell_qt.engine.position import Move
from freecell_qt.model.database import Database
from freecell_qt.model.recorder import Recorder
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_reading
from freecell_qt.storage.games import load_by_uid
from tests.support.boards import C1, C2, A, B
from tests.support.player import wait_until


def test_what_a_salvage_missed_of_the_live_game_is_saved_again(live):
    database = Database(paths.database(), live)
    recorder = Recorder(live, database)
    live.play(Move(C1, A))
    live.play(Move(C2, B))

    def lose_the_log(connection):
        with connection:
            assert connection.execute("DELETE FROM entries").rowcount

    def stored_log():
        with closing(open_for_reading(paths.database())) as connection:
            return load_by_uid(connection, recorder.live.uid).game.log

    with closing(database):
        database.write(lose_the_log)
        assert stored_log() == []
        database.games_changed.emit()
        wait_until(lambda: stored_log() == live.game.log)
