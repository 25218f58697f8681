"""Damages a database in every place: `python -m tests.end_to_end.damage [GAMES [BYTES [SEED]]]`.

It overwrites each page in turn, and then a sample of single bytes. Each time it does what a start
does, with and without a backup that lacks the newest games, and compares that with the truth.
"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from freecell_qt.storage.backups import back_up_automatically, folder_of
from freecell_qt.storage.checks import check_whole
from freecell_qt.storage.connections import (
    FILE_ERRORS,
    NewerFileError,
    is_damage,
    open_as_it_is,
    open_for_writing,
)
from freecell_qt.storage.games import StoredGame
from freecell_qt.storage.opening import Condition, examine
from freecell_qt.storage.pages import PAGE_SIZE
from freecell_qt.storage.recovery import recover
from tests.support.games import all_rows, deal_anew, played

NOT_BACKED_UP = 9  # With 1,000 games, the tenth new one makes a backup due.


def build(path, games):
    """Write a database and its backup, and return the uids that the backup holds."""
    with closing(open_for_writing(path)) as connection:
        for n in range(games):
            if n == games - NOT_BACKED_UP:
                back_up_automatically(path, connection)
                held = {uid for uid, row in all_rows(path).items() if row[0] != "playing"}
            deal_anew(connection, StoredGame(played(1 + n % 7, won=n % 10 == 9), n))
    return held


def start(path):
    """Open and check the file as the window does. Return the recovery, if there was one."""
    try:
        if examine(path) is Condition.DAMAGED:
            return recover(path)
        with closing(open_as_it_is(path)) as connection:
            check_whole(connection)
    except NewerFileError:
        return recover(path)  # As after *Start afresh*.
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise
        return recover(path)
    return None


def try_once(data, truth, backups, held, folder):
    """Return the counts for one damaged file. Raise if a promise is broken."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    path = folder / "games.sqlite3"
    path.write_bytes(data)
    if backups:
        shutil.copytree(backups, folder_of(path))
    recovery = start(path)
    found = all_rows(path)
    wrong = {uid for uid, row in truth.items() if found.get(uid) != row}
    lost = len(truth) - len(found)
    assert lost >= 0, "a game was doubled"
    assert not wrong & held, "a game that the backup held is lost or changed"
    if recovery is None:
        assert not wrong, "damage went unnoticed"
    else:
        assert recovery.kept == len(found)
        assert recovery.lost + recovery.harmed >= len(wrong), "false reassurance"
        assert recovery.lost >= lost or not recovery.is_sure, "false reassurance"
    with closing(open_for_writing(path)) as connection:
        deal_anew(connection, StoredGame(played(1)))
    return Counter(tried=1, noticed=bool(recovery), lost=lost, harmed=len(wrong) - lost)


def damages(data, single_bytes, chance):
    for at in range(0, len(data), PAGE_SIZE):
        page = chance.randbytes(PAGE_SIZE) if at // PAGE_SIZE % 2 else bytes(PAGE_SIZE)
        yield "pages", at, data[:at] + page + data[at + PAGE_SIZE :]
    # The header gets a share of its own, since it is small and all else hangs on it.
    places = chance.sample(range(108), min(108, single_bytes // 4))
    for at in places + chance.sample(range(len(data)), single_bytes - len(places)):
        yield "bytes", at, data[:at] + bytes([data[at] ^ chance.randrange(1, 256)]) + data[at + 1 :]


def main(games=1000, single_bytes=200, seed=1):
    totals, worst = {}, Counter()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "games.sqlite3")
        held, truth = build(path, games), all_rows(path)
        for kind, at, data in damages(path.read_bytes(), single_bytes, random.Random(seed)):
            for name, backup in (("with", (folder_of(path), held)), ("without", (None, set()))):
                try:
                    counts = try_once(data, truth, *backup, Path(scratch, "try"))
                except Exception as error:
                    error.add_note(f"{kind} at {at}, {name} a backup")
                    raise
                totals.setdefault((kind, name), Counter()).update(counts)
                worst[kind, name] = max(worst[kind, name], counts["lost"])
    for (kind, name), counts in totals.items():
        print(
            f"{counts['tried']} {kind} changed, {name} a backup: {counts['noticed']} noticed;"
            f" {counts['lost']} games lost in all, at most {worst[kind, name]} at once;"
            f" {counts['harmed']} kept in part"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
