"""Games to review, and their reviews."""

from pathlib import Path

from PySide6.QtCore import Qt

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.review import review
from freecell_qt.engine.automation import Automation, Finish, SendHome
from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules, RunLimit, legal_moves
from freecell_qt.notation.reader import read
from freecell_qt.solver.analysis import Cancel, Verdict, solve
from tests.support.boards import endgame
from tests.support.player import click_widget

# Par is 7: the king of spades must move aside once, and six cards go home.
START = endgame("QS KS", "KH QH", "KD QD")
# Here the queen of hearts and the queen of diamonds each stop in a cell for nothing.
LOSES_ONE_TWICE = "2a ah 3a ah 1a 1h ah 2h 3h"


def reasoned_games():
    """Return three games that a language model won by reasoning, with no help from the solver."""
    text = Path(__file__).with_name("reasoned_games.txt").read_text(encoding="utf-8")
    return [record.game for record in read(text, Rules()).records]


def spoken_rows(player):
    model = player.panel.moves.model()
    role = Qt.ItemDataRole.AccessibleTextRole
    return [model.index(row, 0).data(role) for row in range(model.rowCount())]


def turn_to(player, view):
    tabs = player.panel.tabs
    click_widget(tabs, tabs.tabRect(view).center())


def pace_watching(monkeypatch, milliseconds):
    for name in ("_MS_BEFORE_AN_ASIDE", "_MS_BEFORE_GOING_HOME"):
        monkeypatch.setattr(f"freecell_qt.model.study.study.{name}", milliseconds)


def reviewed(game, knowledge=None):
    knowledge = knowledge or Knowledge(game.rules)
    *_, whole = review(game.node, game.move_count, knowledge, Cancel(), proof_states=50_000)
    return whole


def small_deal(chance, rules, home_rank=6):
    """Return a winnable deal of the cards above *home_rank*."""
    while True:
        cards = chance.sample(DECK[4 * home_rank :], 52 - 4 * home_rank)
        start = Position.of([cards[n::7] for n in range(7)], home=dict.fromkeys(Suit, home_rank))
        if solve(start, rules).verdict is Verdict.WINNABLE:
            return start


def wandering_game(chance):
    """Return a small game, won after random moves, undos, redos, restarts and lost stretches."""
    rules = Rules(chance.choice(list(RunLimit)), chance.randint(0, 2))
    automation = Automation(chance.choice(list(Finish)), chance.choice(list(SendHome)))
    game = Game(small_deal(chance, rules), rules)
    while not game.is_won:
        found, luck = solve(game.position, rules), chance.random()
        moves = legal_moves(game.position, rules)
        is_early = len(game.log) < 40
        if is_early and luck < 0.02:
            game.record(Entry(Action.RESTART))
        elif is_early and luck < 0.2 and game.can_redo:
            game.record(Entry(Action.REDO))
        elif is_early and luck > 0.5 and moves:
            game.record(Entry(Action.MOVE, game.node.plan(chance.choice(moves), automation)))
        elif found.verdict is Verdict.LOST or (is_early and luck < 0.25 and game.can_undo):
            game.record(Entry(Action.UNDO))
        else:
            for move in found.moves[: 1 if is_early else None]:
                game.record(Entry(Action.MOVE, (move,)))
    return game


def wins_within(position, rules, moves, failed):
    """Try every legal move, with no pruning but that each card must go home."""
    if position.is_won or moves < position.cards_left or (position.shape, moves) in failed:
        return position.is_won
    failed.add((position.shape, moves))
    following = map(position.after, legal_moves(position, rules))
    return any(wins_within(there, rules, moves - 1, failed) for there in following)
