"""Par in the window: found at once, proven in the background, and lowered by any shorter win."""

import pytest

from freecell_qt.coach.difficulty import RATER
from freecell_qt.engine.deals import deal
from freecell_qt.model.analysis import facts
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import Verdict, par, shortest, solve
from freecell_qt.storage.deal_facts import Deal, DealFacts, Effort
from tests.support.boards import C1, SPADES, STANDARD, A, endgame
from tests.support.games import played, store, store_facts, stored_facts, stored_games, tamper, win
from tests.support.player import wait_until

compiled_only = pytest.mark.skipif(not analysis.IS_COMPILED, reason="no proof is tried interpreted")

SHORTEST_OF_3 = 70


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr("freecell_qt.model.analysis.backlog._REST_MS", 0)


@pytest.fixture
def poor_quick_par(monkeypatch):
    """Make quick par the first win that turns up, which is easy to beat."""
    monkeypatch.setattr(facts, "par", solve)
    return len(solve(deal(3), STANDARD).moves)


@pytest.fixture
def proofs(monkeypatch):
    """Return a list of the positions that a proof was begun for."""
    begun = []

    def noted(position, *arguments, **options):
        begun.append(position)
        return shortest(position, *arguments, **options)

    monkeypatch.setattr(facts, "shortest", noted)
    return begun


def settled(player):
    """Wait for par and for all work on it, and return the words of the status line."""
    player.until_analysed()
    return player.window.status.moves.text()


def play(player, line):
    for move in line:
        if not player.model.game.is_won:
            player.drag(*move)


def test_par_comes_in_the_background_and_is_remembered(launch, monkeypatch):
    player = launch(3)
    assert "par" in settled(player)
    assert stored_facts(3).line == par(deal(3), STANDARD).moves
    monkeypatch.setattr(facts, "par", None)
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
    known = stored_facts(3)
    assert (len(known.line), known.lower_bound, known.effort) == (70, 70, Effort.PROOF)
    assert not player.model.game.aided

    assert "✓" in settled(launch())
    assert proofs == [deal(3)]


@compiled_only
def test_a_proof_that_runs_out_keeps_its_bound_and_is_not_tried_again(launch, proofs):
    line = solve(deal(1), STANDARD).moves
    store_facts(1, DealFacts(Verdict.WINNABLE, line, effort=Effort.PAR))
    for _ in range(2):
        player = launch(1)
        player.drag(C1, A)
        assert "✓" not in settled(player)
        player.keys("Ctrl+Z")
    assert proofs == [deal(1)]
    assert 74 <= stored_facts(1).lower_bound < 82 <= stored_facts(1).par < len(line)


@compiled_only
def test_a_proof_that_is_cut_short_by_quitting_is_tried_again(launch, monkeypatch, proofs):
    def endless(position, rules, cancel, **_):
        proofs.append(position)
        return solve(deal(-2), rules, cancel=cancel)

    with monkeypatch.context() as patch:
        patch.setattr(facts, "shortest", endless)
        player = launch(3)
        player.drag(C1, A)
        wait_until(lambda: proofs)
        player.quit()
    assert stored_facts(3).effort is Effort.PAR
    assert "✓" in settled(launch())


def test_nothing_is_proven_unasked_without_the_compiled_solver(launch, monkeypatch, proofs):
    monkeypatch.setattr(facts, "IS_COMPILED", False)
    player = launch(3)
    player.drag(C1, A)
    assert "par" in settled(player)
    assert not proofs


@compiled_only
@pytest.mark.parametrize("released", [SHORTEST_OF_3 + 2, SHORTEST_OF_3, SHORTEST_OF_3 - 9])
def test_a_released_par_is_checked_again_when_its_deal_is_played(launch, released):
    store(played(3))
    tamper(f"UPDATE games SET noted_par = {released}")
    assert stored_games()[0].par == released
    player = launch(3)
    player.drag(C1, A)
    assert f">{SHORTEST_OF_3}</b> ✓" in settled(player)
    assert stored_facts(3).par == stored_games()[0].par == SHORTEST_OF_3


@compiled_only
def test_the_players_shorter_win_becomes_par(launch, monkeypatch, poor_quick_par):
    monkeypatch.setattr(facts, "IS_COMPILED", False)
    player = launch(3)
    settled(player)
    play(player, shortest(deal(3), STANDARD).moves)
    assert f"new par (70), down from {poor_quick_par}" in player.window.win_panel.text
    assert (stored_facts(3).par, stored_facts(3).is_proven) == (70, False)


@compiled_only
def test_undos_are_no_part_of_the_par_that_a_win_sets(launch, monkeypatch, poor_quick_par):
    monkeypatch.setattr(facts, "IS_COMPILED", False)
    player = launch(3)
    settled(player)
    player.drag(C1, A)
    player.keys("Ctrl+Z")
    play(player, shortest(deal(3), STANDARD).moves)
    assert "2 over par (70)" in player.window.win_panel.text


@pytest.mark.parametrize(("is_compiled", "words"), [(True, "Perfect"), (False, "matched par (2)")])
def test_only_a_win_at_a_proven_par_is_perfect(launch, monkeypatch, is_compiled, words):
    monkeypatch.setattr(facts, "IS_COMPILED", is_compiled)
    player = launch(endgame("KS", "KC"))
    player.drag(C1, SPADES)
    settled(player)
    assert words in player.window.win_panel.text


def test_an_offer_is_kept_only_where_it_is_better_and_replays(launch):
    long, short = solve(deal(3), STANDARD).moves, analysis.short_line(deal(3), STANDARD).moves
    store_facts(3, DealFacts(Verdict.WINNABLE, long, effort=Effort.PAR))
    owner, third = launch(617).session.facts, Deal.numbered(3, STANDARD)
    for line, bound in ((long, 60), (short, 55), (long, 65), (short[:-1], 0), ((), 0)):
        owner.offer(third, line, bound)
    assert owner.of(third) == stored_facts(3) == (Verdict.WINNABLE, short, 65, Effort.PAR, 0, "")


def test_no_offer_overturns_a_proven_loss(launch):
    store_facts(3, DealFacts(Verdict.LOST, effort=Effort.PAR))
    launch(617).session.facts.offer(Deal.numbered(3, STANDARD), solve(deal(3), STANDARD).moves)
    assert stored_facts(3) == DealFacts(Verdict.LOST, effort=Effort.PAR)


def test_a_deal_that_the_solver_cannot_decide_is_tried_once(launch, monkeypatch):
    asked = []

    def undecided(position, rules, cancel):
        asked.append(position)
        return solve(position, rules, max_states=1)

    monkeypatch.setattr(facts, "par", undecided)
    for number in (5, 6, 5):
        assert "par" not in settled(launch(number))
    assert asked == [deal(5), deal(6)]


def test_a_lost_deal_has_no_par(launch):
    player = launch(11982)
    player.drag(C1, A)
    assert "par" not in settled(player)
    assert stored_facts(11982).verdict is Verdict.LOST


def test_a_win_settles_a_deal_that_the_solver_could_not_decide(launch):
    store_facts(3, DealFacts(effort=Effort.PROOF, rater=RATER, level="hard"))
    player = launch(3)
    count = win(player)
    assert (stored_facts(3).verdict, stored_facts(3).par) == (Verdict.WINNABLE, count)


def test_what_was_learnt_in_memory_never_replaces_a_better_row(launch):
    player, third = launch(617), Deal.numbered(3, STANDARD)
    assert player.session.facts.of(third).par is None
    line = par(third.start, STANDARD).moves
    store_facts(3, DealFacts(Verdict.WINNABLE, line, effort=Effort.PAR))  # As a merge would.
    player.session.facts._learn(third, DealFacts(Verdict.WINNABLE))
    assert stored_facts(3).par == len(line)
