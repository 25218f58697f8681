"""The database's format, as the scripts that lead to it. See docs/storage.md."""

from contextlib import suppress

from freecell_qt.engine.deals import deal
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Verdict, solve

# A finished game never changes, so a checksum of its row and its log shows any damage to it.
# The columns are those of version 2: a column that is added later leaves the stored sums valid.
CHECKSUM = """crc32(CAST(
    uid || '|' || ifnull(deal, '') || '|' || run_limit || cells || started || ifnull(day, '')
    || result || move_count || '|' || clock_ms || '|' || aided || start || board || ifnull((
        SELECT group_concat(number || action || moves || '|' || entries.clock_ms)
        FROM entries WHERE game = games.id
    ), '') AS BLOB))"""

# When a game began, in seconds. Ids do not follow the order of play once files have been merged.
START_TIME = "CAST(strftime('%s', started) AS INTEGER)"

# Script n takes a file from version n to n + 1. A released script is never edited.
MIGRATIONS = [
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        deal INTEGER,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        started TEXT NOT NULL,
        result TEXT NOT NULL,
        move_count INTEGER NOT NULL,
        clock_ms INTEGER NOT NULL,
        aided INTEGER NOT NULL,
        start TEXT NOT NULL,
        board TEXT NOT NULL
    );
    CREATE INDEX games_by_deal ON games (deal, run_limit, cells, result);
    CREATE TABLE entries (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        moves TEXT NOT NULL,
        clock_ms INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE deals (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        verdict TEXT NOT NULL,
        par INTEGER,
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
    """,
    f"""
    ALTER TABLE games ADD COLUMN uid TEXT;
    ALTER TABLE games ADD COLUMN day TEXT;
    ALTER TABLE games ADD COLUMN place TEXT;
    ALTER TABLE games ADD COLUMN checksum INTEGER;
    -- Every copy of an old file must give a game the same uid, so nothing in it is random.
    -- A game was a daily deal if it has the deal of the day on which it began.
    UPDATE games SET
        uid = started || '/' || id || '/' || ifnull(deal, '') || '/' || run_limit || cells,
        day = CASE deal
            WHEN CAST(julianday(substr(started, 1, 10)) - 1721424.5 AS INTEGER)
                * 618033 % 1000000 + 1
            THEN substr(started, 1, 10) END;
    UPDATE games SET place = 'table' WHERE id = (SELECT max(id) FROM games) AND result != 'lost';
    UPDATE games SET checksum = {CHECKSUM} WHERE result IN ('won', 'lost');
    CREATE UNIQUE INDEX games_by_uid ON games (uid);
    CREATE INDEX games_by_time ON games ({START_TIME});
    CREATE INDEX games_by_place ON games (place) WHERE place IS NOT NULL;

    ALTER TABLE deals ADD COLUMN line TEXT NOT NULL DEFAULT '';
    ALTER TABLE deals ADD COLUMN lower_bound INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE deals ADD COLUMN solver TEXT NOT NULL DEFAULT '';
    ALTER TABLE deals ADD COLUMN proof_tried INTEGER NOT NULL DEFAULT 0;
    UPDATE deals SET solver = 'version 1';

    CREATE TABLE difficulties (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        win_rate REAL NOT NULL,
        level TEXT NOT NULL,
        rater INTEGER NOT NULL,
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
    CREATE TABLE helped_deals (deal INTEGER PRIMARY KEY);
    INSERT INTO helped_deals SELECT deal FROM games WHERE typeof(deal) = 'integer'
        GROUP BY deal HAVING max(aided) AND NOT max(result = 'won');
    CREATE TABLE reviews (
        game INTEGER PRIMARY KEY,
        reviewer INTEGER NOT NULL,
        shortest INTEGER,
        undone INTEGER NOT NULL,
        costs TEXT NOT NULL
    );
    CREATE TABLE mistakes (
        game INTEGER NOT NULL,
        board TEXT NOT NULL,
        played TEXT NOT NULL,
        cost INTEGER,
        better TEXT NOT NULL,
        times_right INTEGER NOT NULL,
        due TEXT,
        retired INTEGER NOT NULL,
        PRIMARY KEY (game, board)
    ) WITHOUT ROWID;
    CREATE TABLE levels (name TEXT PRIMARY KEY, level INTEGER NOT NULL);
    """,
    f"""
    ALTER TABLE games ADD COLUMN ended INTEGER;
    ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN noted_par INTEGER;
    -- Version 1 noted a par without its line. That is no fact of the deal, but its games keep it.
    UPDATE games SET
        ended = CASE WHEN result IN ('won', 'lost') THEN {START_TIME} * 1000 END,
        late = ifnull(substr(started, 1, 10) > day, 0),
        noted_par = (
            SELECT par FROM deals WHERE line = '' AND par > 0
            AND (deal, run_limit, cells) = (games.deal, games.run_limit, games.cells)
        );
    UPDATE games SET place = NULL WHERE place = 'waiting' AND day IS NOT NULL;
    CREATE INDEX games_by_end ON games (ended, late);
    CREATE INDEX games_under_way ON games (deal) WHERE result = 'playing';

    CREATE TABLE facts (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        verdict TEXT NOT NULL,
        par INTEGER,
        line TEXT NOT NULL DEFAULT '',
        lower_bound INTEGER NOT NULL DEFAULT 0,
        effort INTEGER NOT NULL DEFAULT 0,
        rater INTEGER NOT NULL DEFAULT 0,
        level TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
    -- Version 2 stored "winnable, par 0" for a deal in which its review found no win.
    INSERT INTO facts (deal, run_limit, cells, verdict, par, line, lower_bound, effort)
        SELECT deal, run_limit, cells,
            CASE WHEN par = 0 THEN solve(deal, run_limit, cells) ELSE verdict END,
            CASE WHEN line != '' THEN par END, line, lower_bound,
            CASE WHEN line != '' THEN 1 + proof_tried ELSE verdict != 'winnable' END
        FROM deals;
    INSERT INTO facts (deal, run_limit, cells, verdict, rater, level)
        SELECT deal, run_limit, cells, 'winnable', rater, level FROM difficulties WHERE level != ''
        ON CONFLICT (deal, run_limit, cells)
        DO UPDATE SET (rater, level) = (excluded.rater, excluded.level);
    DROP TABLE deals;
    DROP TABLE difficulties;

    ALTER TABLE reviews RENAME TO old_reviews;
    CREATE TABLE reviews (
        game INTEGER PRIMARY KEY,
        reviewer INTEGER NOT NULL,
        is_final INTEGER NOT NULL,
        proven INTEGER NOT NULL,
        findings TEXT NOT NULL,
        shortest INTEGER NOT NULL,
        undone INTEGER NOT NULL,
        costs TEXT NOT NULL
    );
    INSERT INTO reviews
        SELECT game, reviewer, 1, 0, '', ifnull(shortest, 0), undone, costs FROM old_reviews;
    DROP TABLE old_reviews;

    CREATE TABLE practice (
        board TEXT NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        changed INTEGER NOT NULL,
        times_right INTEGER NOT NULL,
        due TEXT NOT NULL,
        retired INTEGER NOT NULL,
        PRIMARY KEY (board, run_limit, cells)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO practice
        SELECT mistakes.board, run_limit, cells, 0, times_right, due, retired
        FROM mistakes JOIN games ON id = game WHERE due IS NOT NULL
        ORDER BY times_right DESC, due DESC;
    -- A costly step is no exercise any more. Each game's are found when it is reviewed again.
    DROP TABLE mistakes;
    CREATE TABLE exercises (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        board TEXT NOT NULL,
        idea TEXT NOT NULL,
        played TEXT NOT NULL,
        better TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;

    ALTER TABLE levels RENAME TO old_levels;
    CREATE TABLE levels (name TEXT PRIMARY KEY, changed INTEGER NOT NULL, level INTEGER NOT NULL);
    INSERT INTO levels SELECT name, 0, level FROM old_levels;
    DROP TABLE old_levels;

    CREATE TABLE lessons (name TEXT PRIMARY KEY, finished INTEGER NOT NULL);
    """,
]


def solve_for_migration(number: int, run_limit: str, cells: int) -> str:
    """The function `solve` of the scripts, which repairs the few verdicts that were overwritten."""
    with suppress(ValueError, TypeError):
        return solve(deal(number), Rules.read(run_limit, cells), max_states=3_000_000).verdict.value
    return Verdict.UNKNOWN.value
