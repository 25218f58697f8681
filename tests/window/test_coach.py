import threading

import pytest

from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import RunLimit
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import solve
from freecell_qt.storage import paths
from tests.support.boards import (
    C1,
    A,
    board,
    cards,
    endgame,
    way_to_lose,
)
from tests.support.games import played, store, stored_games, stored_totals
from tests.support.player import wait_until

NEEDS_A_TAKE_BACK = board(
    *("6H", "QC QH JC TD 9C 8D", "JH TS 9D 8S 7D", "8H 7S 6D", "5D"),
    *("4D 5H 8C KS QD JS TH", "9S KD", "JD QS 7H"),
    cells="KH KC 9H TC",
    home="4H 7C 3D 6S",
)


def lose(player, steps_after):
    moves, before = way_to_lose(player.model.game.deal, steps_after)
    for move in moves:
        player.drag(*move)
    return moves, before


def test_the_first_press_shows_a_hint_and_the_second_plays_it(launch):
    player = launch(
        endgame("KS JS QS", "KH", cells="KD"), send_home=SendHome.SAFE, finish_automatically=False
    )
    move = player.hint()
    assert (player.move_count, player.table.good_arrow.move) == (0, move)
    assert player.table.good_arrow.isVisible()
    assert ".\nAsk again to play it." in player.notice
    player.keys("Ctrl+H")
    assert player.model.game.log[-1].moves[0] == move
    assert not player.table.good_arrow.isVisible()
    assert stored_games()[0].aided


def test_a_hint_names_and_marks_the_card_that_it_is_after(launch):
    player = launch(endgame("9C KC", "QC JC TC"))
    player.hint()
    assert "the 9♣" in player.notice
    assert list(player.table.rings) == list(cards("9C"))


def test_a_row_of_cards_going_home_is_one_hint_and_one_step(launch):
    player = launch(endgame("JS KS", "QS", "KH QH JH", "KC QC"))
    player.hint()
    assert player.notice.startswith("Send 4 cards home, starting with the J♥. That is")
    player.keys("Ctrl+H")
    assert (player.move_count, player.model.node.depth) == (4, 1)


@pytest.mark.parametrize("limit", RunLimit)
def test_every_hint_of_deal_617_can_be_played_with_the_mouse(launch, limit):
    player = launch(617, run_limit=limit)
    while not player.model.game.is_won:
        move, count = player.hint(), player.move_count
        player.drag(*move)
        assert count < player.move_count < 100
    assert "Won with help" in player.window.win_panel.text


@pytest.mark.parametrize(
    ("start", "send_home"),
    [
        (NEEDS_A_TAKE_BACK, SendHome.WINDOWS),
        *((n * 49_157, list(SendHome)[n % 3]) for n in range(1, 21)),
    ],
    ids=lambda value: "take-back" if isinstance(value, tuple) else str(value),
)
def test_the_hint_key_alone_wins_without_a_loop(launch, start, send_home):
    player = launch(start, send_home=send_home, size=(640, 480))
    assert player.notice == ""
    seen = set()
    while not player.model.game.is_won:
        assert player.position.shape not in seen
        seen.add(player.position.shape)
        player.hint()
        player.keys("Ctrl+H")
    assert player.move_count < 110


def test_after_a_hinted_move_only_safe_cards_rise(launch):
    start = board("5S 9H", "TS", "9C", home="4S 4H 4D AC")
    player = launch(start, send_home=SendHome.WINDOWS)
    player.drag(C1, A)
    assert player.position[C1] == ()
    player.keys("Ctrl+Z")
    player.model.note_aid(Move(C1, A))
    player.drag(C1, player.model.rules.cells[3])  # Another cell, but the same move.
    assert player.position[C1] == cards("5S")


def test_a_lost_game_is_rewound_to_the_move_that_lost_it(launch):
    player = launch(4)
    moves, before = lose(player, 3)
    player.keys("Ctrl+H")
    wait_until(lambda: "cannot be won" in player.notice and player.session.facts.live.par)
    assert not player.window.status.moves.text().endswith(")")  # No moves are to spare.
    player.push("Rewind")
    wait_until(lambda: player.notice.startswith("Rewound 4 steps"))
    assert player.window.status.moves.text().endswith(")")
    assert player.notice.endswith("this lost the game.")
    assert player.table.bad_arrow.move == moves[before]
    assert (player.model.game.node.depth, player.move_count) == (before, len(moves) + 4)
    player.keys("Ctrl+K")
    wait_until(lambda: player.notice == "Yes: you can still win.")


def test_a_deal_that_could_never_be_won_says_so_and_breaks_no_streak(launch):
    store(played(1))
    player = launch(11982, ask_before_leaving=False)
    player.type("1a")
    player.keys("Ctrl+B")
    wait_until(lambda: player.notice.startswith("This game could never be won."))
    assert player.move_count == 1
    player.keys("Ctrl+Shift+N")
    wait_until(lambda: stored_games()[1].unwinnable)
    assert stored_totals().streak == 1


def test_the_live_verdict_follows_the_game_and_is_aid(launch):
    player = launch(4)
    verdict = player.window.status.verdict
    player.prefer(live_verdict=True)
    wait_until(lambda: verdict.text() == "Winnable")
    assert player.model.game.aided
    lose(player, 0)
    wait_until(lambda: verdict.text() == "Lost")
    player.keys("Ctrl+Z")
    assert verdict.text() != "Lost"
    wait_until(lambda: verdict.text() == "Winnable")


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.type("1a"),
        lambda player: player.keys("Ctrl+Shift+N"),
        lambda player: player.prefer(cells=2),
        lambda player: player.keys("Esc"),
    ],
    ids=["move", "deal", "rules", "escape"],
)
def test_no_answer_for_an_old_position_is_shown(launch, monkeypatch, change):
    may_answer, answered = threading.Event(), threading.Event()

    def slow_line(position, rules, cancel):
        assert may_answer.wait(60)
        analysis = solve(position, rules)
        answered.set()
        return analysis

    monkeypatch.setattr("freecell_qt.model.advisor.short_line", slow_line)
    player = launch(4)
    player.keys("Ctrl+H")
    wait_until(lambda: player.notice == "Thinking…")
    change(player)
    may_answer.set()
    player.until_idle(player.session.advisor)
    assert answered.is_set()
    assert (player.notice, player.table.good_arrow.move, player.model.game.aided) == (
        "",
        None,
        False,
    )


def test_asking_and_cancelling_200_times_takes_one_thread(launch):
    player = launch(-2)
    player.session.backlog.close()
    before = threading.active_count()
    for _ in range(200):
        player.keys("Ctrl+H", "Esc")
    assert threading.active_count() <= before + 2  # The card cache may have been written too.
    player.quit()
    assert threading.active_count() <= before


def test_selecting_the_same_deal_again_does_not_wipe_a_hint(launch):
    player = launch(617)
    player.hint()
    player.keys("Ctrl+D", "Return")
    assert player.model.game.aided
    player.keys("Ctrl+Shift+N")
    assert not player.model.game.aided


@pytest.mark.parametrize(("winnable_only", "kept"), [(True, 617), (False, 11982)])
def test_new_deals_are_winnable_unless_that_is_switched_off(
    launch, monkeypatch, winnable_only, kept
):
    Settings(paths.settings()).remember_welcome()  # A new player's deals would be easy ones.
    numbers = iter([11982, 11982, 617])
    monkeypatch.setattr("random.choice", lambda _: next(numbers))
    player = launch(winnable_only=winnable_only)
    player.until_analysed()
    player.until_idle(player.session.dealer)
    assert player.model.game.deal == kept
    assert not player.model.game.aided


def test_a_double_click_on_the_hint_button_plays_nothing(launch, monkeypatch):
    player = launch(617)
    for interval, moves in ((10**6, 0), (10**6, 0), (0, 1)):
        monkeypatch.setattr("freecell_qt.window.coaching.double_click_ms", lambda ms=interval: ms)
        player.push("Hint")
        player.until_idle(player.session.advisor)
        assert player.move_count == moves
