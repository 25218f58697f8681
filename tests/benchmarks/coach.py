"""The live verdict, and the frames while the solver works: `python -m tests.benchmarks.coach`."""

from functools import partial
from itertools import islice
from statistics import median

from PySide6.QtCore import Qt

from freecell_qt.engine.position import Move
from freecell_qt.notation.readings import DealNumber
from freecell_qt.solver.analysis import Verdict
from tests.benchmarks.study import made_games
from tests.support.boards import C1, STANDARD, A, careless_moves
from tests.support.player import Player
from tests.support.timing import percentile, run_until, sandbox, seconds_pass

GAMES, MOVES = 60, 40


def measure_verdicts(player):
    """From the move to the verdict painted in the status line, with the cards in flight."""
    advisor, waits, verdicts = player.session.advisor, [], []

    def is_on_screen():
        if advisor.live_verdict is Verdict.UNKNOWN:
            return False
        player.window.status.repaint()
        return True

    player.prefer(live_verdict=True)
    for number in range(1001, 1001 + GAMES):
        player.window.dealing.open_deal(number)
        for move, _ in islice(careless_moves(player.position, STANDARD, number), MOVES):
            waits.append(sum(run_until(is_on_screen, lambda move=move: player.model.play(move))))
            verdicts.append(advisor.live_verdict)
    player.prefer(live_verdict=False)
    print(
        f"move to verdict, {len(waits)} careless moves ({verdicts.count(Verdict.LOST)} lost):"
        f" median {median(waits):.1f} ms, p99 {percentile(waits, 0.99):.1f}, worst {max(waits):.0f}"
    )


def frames_until(player, is_done, start=lambda: None):
    """Keep a card flying meanwhile, so that every frame paints."""

    def keep_moving():
        if not player.table.animator.is_moving:
            player.table.carry(tuple(player.table.cards)[:1], player.table.layout.centre)
            player.table.put_back()
        return is_done()

    return run_until(keep_moving, start)


def measure_frames(player):
    session, commands = player.session, player.window.commands
    first_move = partial(session.model.play, Move(C1, A))
    player.window.dealing.open_deal(3)
    par = frames_until(player, lambda: session.facts.live.par)
    idle = frames_until(player, seconds_pass(3))
    (game, other), studying = islice(made_games(), 2), player.window.studying
    first_opening = run_until(seconds_pass(0.5), lambda: studying.open(other))
    session.mode.play()
    run_until(seconds_pass(0.5))
    opening = run_until(lambda: player.table.pictures.are_sharp, lambda: studying.open(game))
    figures = player.study.figures
    review = frames_until(player, lambda: not figures.is_reviewing)
    studying.board.press(Qt.Key.Key_Home)
    stepping = [
        gap for _ in range(40) for gap in run_until(seconds_pass(0.1), player.study.step_forward)
    ]
    session.mode.play()
    player.window.dealing.open_deal(5)  # Its proof takes most of the budget.
    run_until(lambda: session.facts.live.par)
    first_move()
    run_until(lambda: player.table.pictures.are_sharp)
    proving = frames_until(player, lambda: session.facts.live.effort > 1)
    player.window.dealing.open_deal(-2)
    first_move()
    run_until(lambda: player.table.pictures.are_sharp)
    proof = frames_until(player, lambda: "won" in player.notice, commands.verdict.trigger)
    for name, gaps in (
        ("par", par),
        ("the first frame of the first study", first_opening[:1]),
        ("the first frame of a later study", opening[:1]),
        ("its review", opening[1:] + review),
        ("40 steps through it", stepping),
        ("the proof of par", proving),
        ("a proof of loss", proof),
    ):
        print(
            f"during {name} ({sum(gaps) / 1000:.1f} s): worst frame {max(gaps):.1f} ms,"
            f" {max(gaps) / max(idle):.1f}x the {max(idle):.1f} ms with the solver idle"
        )


def main():
    with sandbox():
        player = Player.launch(DealNumber(1), size=(1366, 768), sound=False)
        measure_verdicts(player)
        measure_frames(player)
        player.quit()


if __name__ == "__main__":
    main()
