"""Three machines play, practise, reset and merge. In the end they agree, and nothing is lost."""

import random
from contextlib import closing
from datetime import date, timedelta
from itertools import permutations

import pytest

from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage import days, practice
from freecell_qt.storage.backups import write_backup
from freecell_qt.storage.checks import check_whole
from freecell_qt.storage.connections import open_for_writing, uri_of
from freecell_qt.storage.deal_facts import Deal, DealFacts, Effort, add_facts
from freecell_qt.storage.deals import note_help
from freecell_qt.storage.games import StoredGame, forget_finished_games, load_game, save_game
from freecell_qt.storage.lessons import finished_lessons, note_finished
from freecell_qt.storage.merge import merge
from freecell_qt.storage.reviews import StoredReview, save_review
from freecell_qt.storage.tables import column_names, table_names
from tests.support.boards import STANDARD
from tests.support.games import played

DEALS = (1, 2, 3)


class World:
    """It remembers the best that was ever done with each game, and the last answer in practice."""

    def __init__(self, folder, seed):
        self.folder, self.chance = folder, random.Random(seed)
        self.paths = [folder / name / "games.sqlite3" for name in "ABC"]
        self.machines = [open_for_writing(path) for path in self.paths]
        for machine in self.machines:
            machine.execute("PRAGMA synchronous = OFF")
        self.lessons = set()
        self.seconds = 1_800_000_000
        self.reset_backups, self.copies, self.answers, self.level = [], {}, {}, 0

    def act(self):
        self.seconds += self.chance.randint(1, 100_000)
        acts = [self.begin] * 3 + [self.go_on] * 6 + [self.merge_in] * 4 + [self.practise] * 2
        acts += [self.set_level, self.review, self.learn, self.see_help, self.reset]
        acts.append(self.finish_lesson)
        self.chance.choice(acts)(self.chance.choice(self.machines))

    def begin(self, machine):
        day = self.chance.choice((None, None, days.today()))
        self.play(machine, StoredGame(Game.dealt(self.chance.choice(DEALS), STANDARD), day=day))

    def go_on(self, machine):
        if ids := machine.execute("SELECT id FROM games WHERE result = 'playing'").fetchall():
            self.play(machine, load_game(machine, *self.chance.choice(ids)))

    def play(self, machine, stored):
        game, chance = stored.game, self.chance
        for entry in played(game.deal).log[game.node.depth :][: chance.choice((1, 2, 3, 999))]:
            if game.can_undo and chance.random() < 0.03:
                game.record(Entry(Action.UNDO))
                game.record(Entry(Action.REDO))
            game.record(entry)
        stored.clock_ms += chance.randint(1, 9_000)
        stored.is_given_up = not game.is_won and chance.random() < 0.2
        save_game(machine, stored)
        self.copies.setdefault(stored.uid, []).append((game.is_won, game.move_count, len(game.log)))

    def practise(self, machine):
        position = played(1).visits[self.chance.randrange(3)].node.position
        due = date(2027, 1, 1) + timedelta(self.chance.randrange(99))
        mistake = practice.StoredExercise(
            position, STANDARD, "twice", (), (), None, self.chance.randrange(3), due
        )
        practice.save_progress(machine, mistake)
        self.answers[position] = mistake.times_right, due.isoformat()

    def set_level(self, machine):
        self.level = self.chance.randrange(12)
        practice.save_ending_level(machine, self.level)

    def review(self, machine):
        if uids := machine.execute("SELECT uid FROM games WHERE ended NOT NULL").fetchall():
            review = StoredReview(2, self.chance.random() < 0.5, self.chance.randrange(3))
            save_review(machine, *self.chance.choice(uids), review)

    def learn(self, machine):
        deal = Deal.numbered(self.chance.choice(DEALS), STANDARD)
        line = tuple(entry.moves[0] for entry in played(deal.number).log)
        effort, bound = self.chance.choice(list(Effort)), self.chance.randrange(70)
        found = DealFacts(Verdict.WINNABLE, line if effort else (), bound, effort)
        with machine:
            add_facts(machine, deal, found)

    def finish_lesson(self, machine):
        name = self.chance.choice(("home", "runs", "room", "way-out"))
        note_finished(machine, name)
        self.lessons.add(name)

    def see_help(self, machine):
        note_help(machine, self.chance.randint(1, 6))

    def reset(self, machine):
        self.reset_backups.append(self.folder / f"reset {len(self.reset_backups)}")
        write_backup(machine, self.reset_backups[-1])
        forget_finished_games(machine)

    def merge_in(self, machine):
        others = [
            path
            for path, other in zip(self.paths, self.machines, strict=True)
            if other is not machine
        ]
        merge(machine, uri_of(self.chance.choice(others + self.reset_backups[-1:])))


def contents(machine):
    """Return every row, with each game named by its uid and without its place on a table."""
    tables = {}
    for table in table_names(machine):
        names = [name for name in column_names(machine, table) if name not in ("id", "place")]
        columns = ", ".join(names).replace("game,", "(SELECT uid FROM games WHERE id = game),")
        tables[table] = set(machine.execute(f"SELECT {columns} FROM {table}"))
    return tables


@pytest.mark.parametrize("seed", range(12))
def test_three_machines_converge_and_lose_nothing(seed, tmp_path, monkeypatch):
    world = World(tmp_path, seed)
    monkeypatch.setattr(days, "time", lambda: world.seconds)
    first, second, third = world.machines
    with closing(first), closing(second), closing(third):
        for _ in range(70):
            world.act()
        for backup in world.reset_backups:
            merge(world.chance.choice(world.machines), uri_of(backup))
        for ours, theirs in world.chance.sample(list(permutations(range(3), 2)), 6):
            merge(world.machines[ours], uri_of(world.paths[theirs]))
        assert contents(first) == contents(second) == contents(third)
        check_whole(first)

        kept = [load_game(first, *row) for row in first.execute("SELECT id FROM games").fetchall()]
        assert {stored.uid for stored in kept} == world.copies.keys()
        for stored in kept:
            game, copies = stored.game, world.copies[stored.uid]
            wins = [move_count for is_won, move_count, _ in copies if is_won]
            assert stored.is_whole
            if wins:
                assert (game.is_won, game.move_count) == (True, min(wins))
            else:
                assert len(game.log) == max(length for _, _, length in copies)
        answers = first.execute("SELECT times_right, due FROM practice").fetchall()
        assert sorted(answers) == sorted(world.answers.values())
        assert finished_lessons(first) == world.lessons
        assert practice.ending_level(first) == world.level
