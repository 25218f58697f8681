"""Par in the window: found at once, proven in the background, and lowered by any shorter win."""

from contextlib import closing

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.model import par_keeper
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import Verdict, par, shortest, solve
from freecell_qt.storage import paths
from freecell_qt.storage.pars import RELEASED_SOLVER, Par, par_of, save_par
from freecell_qt.storage.schema import open_for_reading, open_for_writing
from tests.support.boards import C1, SPADES, STANDARD, A, endgame
from tests.support.player import wait_until

compiled_only = pytest.mark.skipif(not analysis.IS_COMPILED, reason="no proof is tried interpreted")

SHORTEST_OF_3 = 70


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr(par_keeper, "_DELAY_MS", 0)


@pytest.fixture
def poor_quick_par(monkeypatch):
    """Make quick par the first win that turns up, which is easy to beat."""
    monkeypatch.setattr(par_keeper, "par", solve)
    return len(solve(deal(3), STANDARD).moves)


@pytest.fixture
def proofs(monkeypatch):
    """Return a list of the positions that a proof was begun for."""
    begun = []

    def noted(position, *arguments, **options):
        begun.append(position)
        return shortest(position, *arguments, **options)

    monkeypatch.setattr(par_keeper, "shortest", noted)
    return begun


def stored(number):
    with closing(open_for_reading(paths.database())) as connection:
        return par_of(connection, number, STANDARD)


def store_par(number, known):
    with closing(open_for_writing(paths.database())) as connection:
        save_par(connection, number, STANDARD, known)


def settled(player):
    """Wait for par and for all work on it, and return the words of the status line."""
    keeper = player.session.par_keeper
    wait_until(lambda: not keeper._delay.isActive())
    player.until_idle(keeper)
    return player.window.status.moves.text()


def play(player, line):
    for move in line:
        if not player.model.game.is_won:
            player.drag(*move)


def test_par_comes_in_the_background_and_is_remembered(launch, monkeypatch):
    player = launch(3)
    assert "par" in settled(player)
    assert stored(3).line == par(deal(3), STANDARD).moves
    monkeypatch.setattr(par_keeper, "par", None)
    player = launch()
    assert "par" in player.window.status.moves.text()
    player.prefer(show_par=False)
    assert "par" not in settled(player)
    assert player.window.status.moves.toolTip() == ""
    assert not player.model.game.aided


@compiled_only
def test_the_proof_waits_for_a_move_and_then_lowers_and_marks_par(launch, poor_quick_par, proofs):
    player = launch(3)
    assert f">{poor_quick_par}<" in settled(player)
    assert "✓" not in settled(player)
    assert "so far" in player.window.status.moves.toolTip()
    assert not proofs

    player.drag(C1, A)
    player.keys("Ctrl+Z")
    assert f">{SHORTEST_OF_3}</b> ✓" in settled(player)
    assert "proven" in player.window.status.moves.accessibleDescription()
    known = stored(3)
    assert (len(known.line), known.lower_bound, known.solver) == (70, 70, "exact")
    assert not player.model.game.aided

    assert "✓" in settled(launch())
    assert proofs == [deal(3)]


@compiled_only
def test_a_proof_that_runs_out_keeps_its_bound_and_is_not_tried_again(launch, proofs):
    store_par(1, Par(Verdict.WINNABLE, len(line := solve(deal(1), STANDARD).moves), line))
    for _ in range(2):
        player = launch(1)
        player.drag(C1, A)
        assert "✓" not in settled(player)
        player.keys("Ctrl+Z")
    assert proofs == [deal(1)]
    assert 74 <= stored(1).lower_bound < 82 <= stored(1).length < len(line)


@compiled_only
def test_a_proof_that_is_cut_short_by_quitting_is_tried_again(launch, monkeypatch, proofs):
    def endless(position, rules, cancel, **_):
        proofs.append(position)
        return solve(deal(-2), rules, cancel=cancel)

    with monkeypatch.context() as patch:
        patch.setattr(par_keeper, "shortest", endless)
        player = launch(3)
        player.drag(C1, A)
        wait_until(lambda: proofs)
        player.quit()
    assert not stored(3).proof_tried
    assert "✓" in settled(launch())


def test_nothing_is_proven_unasked_without_the_compiled_solver(launch, monkeypatch, proofs):
    monkeypatch.setattr(par_keeper, "IS_COMPILED", False)
    player = launch(3)
    player.drag(C1, A)
    assert "par" in settled(player)
    assert not proofs


@compiled_only
@pytest.mark.parametrize("released", [SHORTEST_OF_3 + 2, SHORTEST_OF_3, SHORTEST_OF_3 - 9])
def test_a_released_par_is_checked_again_when_its_deal_is_played(launch, released):
    store_par(3, Par(Verdict.WINNABLE, released, solver=RELEASED_SOLVER))
    player = launch(3)
    player.drag(C1, A)
    assert f">{SHORTEST_OF_3}</b> ✓" in settled(player)
    assert len(stored(3).line) == SHORTEST_OF_3


@compiled_only
def test_her_shorter_win_becomes_par(launch, monkeypatch, poor_quick_par):
    monkeypatch.setattr(par_keeper, "IS_COMPILED", False)
    player = launch(3)
    settled(player)
    play(player, shortest(deal(3), STANDARD).moves)
    assert f"new par (70), down from {poor_quick_par}" in player.window.win_panel.text
    assert (stored(3).length, stored(3).solver, stored(3).is_proven) == (70, "player", False)


@compiled_only
def test_her_undos_are_no_part_of_the_par_that_she_sets(launch, monkeypatch, poor_quick_par):
    monkeypatch.setattr(par_keeper, "IS_COMPILED", False)
    player = launch(3)
    settled(player)
    player.drag(C1, A)
    player.keys("Ctrl+Z")
    play(player, shortest(deal(3), STANDARD).moves)
    assert "2 over par (70)" in player.window.win_panel.text


@pytest.mark.parametrize(("is_compiled", "words"), [(True, "Perfect"), (False, "matched par (2)")])
def test_only_a_win_at_a_proven_par_is_perfect(launch, monkeypatch, is_compiled, words):
    monkeypatch.setattr(par_keeper, "IS_COMPILED", is_compiled)
    player = launch(endgame("KS", "KC"))
    player.drag(C1, SPADES)
    settled(player)
    assert words in player.window.win_panel.text


def test_an_offer_is_kept_only_where_it_is_better(launch):
    keeper, game = launch(617).session.par_keeper, Game.dealt(3, STANDARD)
    long, short = solve(deal(3), STANDARD).moves, analysis.short_line(deal(3), STANDARD).moves
    assert keeper.known(game) is None
    keeper.offer(game, long, 60)
    keeper.offer(game, short, 55)
    keeper.offer(game, long, 65)
    assert keeper.known(game) == stored(3) == Par(Verdict.WINNABLE, len(short), short, 65, "review")


def test_a_deal_that_the_solver_cannot_decide_is_tried_once(launch, monkeypatch):
    asked = []

    def undecided(position, rules, cancel):
        asked.append(position)
        return solve(position, rules, max_states=1)

    monkeypatch.setattr(par_keeper, "par", undecided)
    for number in (5, 6, 5):
        assert "par" not in settled(launch(number))
    assert asked == [deal(5), deal(6)]


def test_a_lost_deal_has_no_par(launch):
    player = launch(11982)
    player.drag(C1, A)
    assert "par" not in settled(player)
    assert stored(11982).verdict is Verdict.LOST
