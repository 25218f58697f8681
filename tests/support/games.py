"""Stored games: making them, and reading them as another program would."""

from collections import defaultdict
from contextlib import closing
from functools import cache

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.solver.analysis import short_line, solve
from freecell_qt.statistics.overview import read_overview
from freecell_qt.storage import paths
from freecell_qt.storage.codec import decode_moves
from freecell_qt.storage.connections import (
    FILE_ERRORS,
    connect,
    migrate,
    open_for_reading,
    open_for_writing,
    scratch_database,
)
from freecell_qt.storage.days import today
from freecell_qt.storage.deal_facts import Deal, add_facts, facts_of
from freecell_qt.storage.games import StoredGame, load_game, save_game
from freecell_qt.storage.summaries import summaries
from tests.support.boards import STANDARD


@cache
def played(number, rules=STANDARD, *, won=True, undos=0, aided=False):
    """Return deal *number*, won or left after five moves, with *undos* moves taken back first."""
    line = solve(deal(number), rules).moves
    detours = [Entry(Action.MOVE, line[:1]), Entry(Action.UNDO)] * undos
    log = Game.of_line(deal(number), rules, line if won else line[:5]).log
    return Game(deal(number), rules, number, [Entry(Action.AID)] * aided + detours + log)


def store(*games, clock_ms=60_000):
    with closing(open_for_writing(paths.database())) as connection:
        for game in games:
            deal_anew(connection, StoredGame(game, clock_ms))


def deal_anew(connection, stored):
    """Give up the game on the table, if it is under way, and put *stored* there."""
    query = "SELECT id FROM games WHERE place = 'table' AND result = 'playing'"
    for (game_id,) in connection.execute(query).fetchall():
        left = load_game(connection, game_id)
        left.is_given_up = True
        save_game(connection, left)
    save_game(connection, stored)


def store_facts(number, facts, rules=STANDARD):
    with closing(open_for_writing(paths.database())) as connection, connection:
        query = "DELETE FROM facts WHERE (deal, run_limit, cells) = (?, ?, ?)"
        connection.execute(query, (number, *rules.written))
        add_facts(connection, Deal.numbered(number, rules), facts)


def stored_facts(number, rules=STANDARD):
    with closing(open_for_reading(paths.database())) as connection:
        return facts_of(connection, Deal.numbered(number, rules))


def check_stored_facts():
    """See that every stored par is the length of a line that wins its deal."""
    try:
        with closing(open_for_reading(paths.database())) as connection:
            query = "SELECT deal, run_limit, cells, verdict, par, line FROM facts"
            rows = connection.execute(query).fetchall()
    except FILE_ERRORS:  # The test has spoilt the file on purpose.
        return
    for number, limit, cells, verdict, par, text in rows:
        line = decode_moves(text)
        assert par == (len(line) or None), number
        if line:
            assert verdict == "winnable"
            assert play_all(deal(number), Rules.read(limit, cells), line).is_won, number


def fill_database(count):
    store(*(played(1 + n % 5, won=False) for n in range(count - 1)), played(1))


def stored_games():
    def fail(game_id):
        raise AssertionError(f"game {game_id} is unreadable")

    with closing(open_for_reading(paths.database())) as connection:
        return list(summaries(connection, fail, boards=True))


def stored_totals():
    with closing(open_for_reading(paths.database())) as connection:
        return read_overview(connection, STANDARD, today()).all_rules.totals


def win(player):
    """Win from the present position with the mouse, and return the move count."""
    for move in short_line(player.position, player.model.rules).moves:
        if not player.model.game.is_won:
            player.drag(*move)
    assert player.model.game.is_won
    return player.move_count


def all_rows(path=None):
    """Return every game with its log, by uid, and leave out what differs between files."""
    with closing(open_for_reading(path or paths.database())) as connection:
        logs = defaultdict(list)
        for game_id, *entry in connection.execute("SELECT * FROM entries"):
            logs[game_id].append(entry)
        rows = connection.execute(
            "SELECT uid, id, result, deal, run_limit, cells, started, day, move_count, clock_ms,"
            " aided, start, board, late, ended FROM games WHERE result != 'unplayed'"
        )
        return {uid: (*row, logs[game_id]) for uid, game_id, *row in rows}


def tamper(*statements, path=None):
    with closing(connect(path or paths.database())) as connection, connection:
        for statement in statements:
            connection.execute(statement)


def store_many(count, version=None, path=None, first_deal=1):
    """Write *count* won games an hour apart, as the release with *version* would have.

    They all have the moves of deal 1, which makes this quick enough for 100,000.
    """
    path = path or paths.database()
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(scratch_database()) as sample, closing(connect(path, "mode=rwc")) as file:
        migrate(sample, 0)
        save_game(sample, StoredGame(played(1), 60_000))
        row = sample.execute("SELECT move_count, start, board FROM games").fetchone()
        migrate(file, 0, 1)
        with file:
            file.execute(
                "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < ?)"
                " INSERT INTO games SELECT id, id + ? - 1, 'linear', 4,"
                " strftime('%Y-%m-%dT%H:%M:%S+00:00', '2014-01-01', id || ' hours'), 'won', ?,"
                " 60000 + id * 7919 % 500000, id % 9 = 0, ?, ? FROM n",
                (count, first_deal, *row),
            )
            file.execute("CREATE TEMP TABLE log (number, action, moves, clock_ms)")
            log = sample.execute("SELECT number, action, moves, clock_ms FROM entries")
            file.executemany("INSERT INTO log VALUES (?, ?, ?, ?)", log)
            file.execute("INSERT INTO entries SELECT id, log.* FROM games CROSS JOIN log")
        migrate(file, 1, version)
        file.execute("PRAGMA journal_mode = WAL")
