"""The judge of exercises: nothing passes without the idea, and nothing right is called wrong."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from freecell_qt.coach.exercise.fresh import fresh_exercise
from freecell_qt.coach.exercise.goals import (
    Arrange,
    EmptyColumns,
    Exercise,
    Lies,
    moves_home,
    spare_used,
)
from freecell_qt.coach.exercise.judge import Judge, Outcome, Why
from freecell_qt.coach.exercise.making import last_part, of_losing_move, of_saving, of_win
from freecell_qt.coach.exercise.search import can_meet
from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.coach.study.reach import Answer, reach
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.savings import Saving, best_savings
from freecell_qt.engine.automation import Automation, SendHome
from freecell_qt.engine.cards import DECK
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import Rules, legal_moves, play_all, why_refused
from freecell_qt.engine.tree import Node
from freecell_qt.preferences.options import Language
from freecell_qt.solver.analysis import Cancel, Verdict, par, shortest, solve
from freecell_qt.wording import exercise as wording
from tests.support.boards import STANDARD, board, cards, endgame, way_to_lose
from tests.support.exercises import judge_line, line, saving_of
from tests.support.games import played
from tests.support.studies import small_deal


def verdict(exercise, text):
    return judge_line(exercise, line(exercise.start, text, exercise.rules))


def reason(exercise, text):
    moves = line(exercise.start, text, exercise.rules)
    node = Game.of_line(exercise.start, exercise.rules, moves).node
    return wording.wrong_words(exercise, node, judge_line(exercise, moves))


@pytest.fixture
def detour():
    """The 6♦ stopped in a cell on its way to the 7♠. An ace is exposed."""
    start = board("7C 6D", "KD 7S", "QS AH", "KC JD", "KS 9H", "KH 8H", "QH QD")
    return saving_of(start, "1a a2", "12")


def test_an_exposed_ace_is_neither_right_nor_wrong(detour):
    assert verdict(detour, "3h").outcome is Outcome.OPEN
    assert verdict(detour, "3h 12").outcome is Outcome.RIGHT
    assert verdict(detour, "3h 1a").outcome is Outcome.WRONG


def test_a_move_of_other_cards_is_no_miss_and_leads_to_no_pass(detour, speak):
    assert verdict(detour, "5a").outcome is Outcome.OFF_TOPIC
    assert verdict(detour, "5a 12").outcome is Outcome.OFF_TOPIC
    assert (
        reason(detour, "5a")
        == "The goal leaves the 9♥ where it was. Take the move back: it is no miss."
    )


def test_the_goal_names_what_lies_differently_and_a_wrong_move_gets_a_count(detour, speak):
    assert [wording.want_words(want) for want in detour.goal.wants(detour.start)] == ["6♦ on 7♠"]
    assert reason(detour, "1a") == "The 6♦ will have to move again. You have no move to spare."


def test_another_place_passes_where_it_is_proven_as_good():
    start = endgame("9D TC", "KS JD", "KD JH", "9C KC", "KH QH", "QS JS", "QD TD", "QC JC")
    exercise = saving_of(start, "1a a2", "12")
    assert verdict(exercise, "13")[:2] == (Outcome.RIGHT, Why.OTHER_WAY)
    assert verdict(exercise, "1a").outcome is Outcome.WRONG


def test_a_shorter_way_that_at_most_sends_cards_home_is_no_exercise():
    start = board("7C 6D", "KD 7S", "QS AH")
    assert saving_of(start, "3h 1a a1", "3h") is None
    assert of_saving(Saving(0, 2, start, STANDARD, line(start, "1a a1"), ())) is None


def test_right_gives_the_reason_of_the_way_that_the_player_found(speak):
    start = endgame("QS KS", "QH KH", "KD QD")
    finish = "1h 2a 2h ah 3h 3h"
    exercise = saving_of(start, f"1b b4 {finish} 4h", f"14 {finish} 4h")
    assert wording.answer_reason(exercise).endswith("one move is enough: to an empty column.")
    node = Game.of_line(start, STANDARD, line(start, f"1b {finish} bh")).node
    assert wording.right_words(exercise, node, Why.MET).endswith("is enough: to a free cell.")


def test_an_ending_takes_any_shortest_win_and_counts_what_must_still_move(speak):
    start = endgame("QS KS", "QH KH", "KD QD")
    exercise = of_win(start, STANDARD, shortest(start, STANDARD).moves)
    assert exercise.spare == 2
    assert verdict(exercise, "2a 14 1h 4h 2h ah 3h 3h").outcome is Outcome.RIGHT
    assert verdict(exercise, "3h 1a").outcome is Outcome.OPEN
    assert reason(exercise, "3a").endswith(
        "The K♠ and the K♥ must each still get off a lower card of their suit. "
        "You have only 1 move to spare."
    )


def test_the_goals_of_a_lesson():
    start = board("AS 8S QD", "KD 7H", "5C", "9C", "9S", "4C", "4S")
    (ace, eight, queen, seven) = cards("AS 8S QD 7H")

    def exercise(*wants, spare=None):
        return Exercise(start, STANDARD, Arrange(wants), spare)

    dig = exercise(Lies(ace, Place.HOME), spare=2)
    assert verdict(dig, "1a 1b 1h").outcome is Outcome.RIGHT
    assert verdict(dig, "2a").outcome is Outcome.WRONG
    assert verdict(exercise(Lies(ace, Place.HOME)), "2a 1b 1c 1h").outcome is Outcome.RIGHT
    assert can_meet(dig.goal, start, STANDARD, 1, Cancel()) is Answer.NO
    assert verdict(exercise(Lies(seven, eight), spare=2), "1a 21").outcome is Outcome.RIGHT
    assert verdict(exercise(Lies(queen, Place.CELL)), "1d").outcome is Outcome.RIGHT
    assert verdict(exercise(Lies(queen, Place.CELL), EmptyColumns()), "1a").outcome is Outcome.OPEN
    assert (
        verdict(exercise(Lies(queen, Place.CELL), EmptyColumns()), "1a 3b").outcome is Outcome.RIGHT
    )


@cache
def exercises_of(seed):
    """Return the exercises of a small game that was won carelessly."""
    chance = random.Random(seed)
    rules = Rules(cell_count=chance.randint(2, 3))
    game = Game(small_deal(chance, rules, home_rank=chance.choice((5, 7))), rules)
    node = game.root
    while not node.position.is_won:
        move = chance.choice(legal_moves(node.position, rules))
        is_careless = node.depth < 30 and chance.random() < 0.25
        if not is_careless or not solve(node.position.after(move), rules).moves:
            move = shortest(node.position, rules).moves[0]
        node = node.grow((move,))
    return list(filter(None, map(of_saving, best_savings(node.path(), Cancel()))))


def tries(exercise, chance):
    """Yield lines that know nothing of the saving, and lines that stray from the answer."""
    start, rules = exercise.start, exercise.rules

    def wander(moves):
        position = play_all(start, rules, moves)
        while len(moves) < len(exercise.played) and (legal := legal_moves(position, rules)):
            home = [move for move in legal if move.target.is_foundation]
            move = chance.choice(home if home and chance.random() < 0.5 else legal)
            moves, position = (*moves, move), position.after(move)
        return moves

    def then_the_mistake(moves):
        position = play_all(start, rules, moves)
        for told in card_moves(start, exercise.played):
            move = told.in_position(position, rules)
            if move and not why_refused(position, rules, move):
                moves, position = (*moves, move), position.after(move)
        return moves

    yield exercise.played
    yield then_the_mistake(moves_home(start, DECK))
    for waiting in chance.sample(legal_moves(start, rules), 3):
        yield then_the_mistake((waiting,))
    for _ in range(4):
        yield wander(())
        yield wander(exercise.answer[: chance.randrange(len(exercise.answer))])


def fewest_spare(position, rules):
    return len(shortest(position, rules).moves) - position.cards_left


def test_no_exercise_is_passed_without_its_saving_and_no_way_to_it_is_called_wrong(speak):
    outcomes = Counter()
    for seed in range(24):
        for exercise in exercises_of(seed):
            start, rules, goal = exercise.start, exercise.rules, exercise.saving.goal
            assert judge_line(exercise, exercise.answer).outcome is Outcome.RIGHT
            assert judge_line(exercise, exercise.played).outcome is not Outcome.RIGHT
            judge, root = Judge(exercise), Node(start, rules)
            for moves in tries(exercise, random.Random(seed)):
                automation, node = Automation(send_home=SendHome.OFF), root
                for move in moves:
                    node = node.grow(node.plan(move, automation))
                    judgement = judge.judge(node, Cancel())
                    if judgement.outcome is not Outcome.OPEN:
                        break
                outcomes[judgement.outcome] += 1
                here, made = node.position, len(node.moves())
                if judgement.outcome is Outcome.RIGHT:
                    # The best win through here is shorter, by the saving, than the player's was.
                    through_here = spare_used(start, here, made) + fewest_spare(here, rules)
                    in_the_game = spare_used(start, goal, len(exercise.played))
                    in_the_game += fewest_spare(goal, rules)
                    assert through_here <= in_the_game - exercise.saving.saves
                    homeward = play_all(here, rules, moves_home(here, DECK))
                    assert homeward.cards_left <= goal.cards_left
                    if judgement.why is Why.OTHER_WAY:
                        left_out = {*card_moves(start, exercise.played)}
                        left_out -= {*card_moves(start, exercise.answer)}
                        assert not left_out & {
                            move for move in card_moves(start, node.moves()) if move.is_aside
                        }
                    assert wording.right_words(exercise, node, judgement.why)
                elif judgement.outcome is not Outcome.OPEN:
                    rest = len(exercise.answer) - made
                    assert rest < 0 or reach(here, goal, rules, rest).answer is not Answer.YES
                    assert "{" not in wording.wrong_words(exercise, node, judgement)
    assert min(outcomes[o] for o in (Outcome.RIGHT, Outcome.WRONG, Outcome.OFF_TOPIC)) >= 10


def losing_exercises():
    for number in range(1, 40):
        moves, before = way_to_lose(number)
        position = play_all(deal(number), STANDARD, moves[:before])
        if exercise := of_losing_move(position, STANDARD, (moves[before],), (), Cancel()):
            yield exercise


def test_a_losing_move_is_passed_only_with_the_game_winnable_and_the_danger_behind(speak):
    for exercise in islice(losing_exercises(), 4):
        start, (want,) = exercise.start, exercise.goal.parts
        assert judge_line(exercise, exercise.answer).outcome is Outcome.RIGHT
        assert judge_line(exercise, exercise.played)[:2] == (Outcome.WRONG, Why.LOSES)
        assert judge_line(exercise, moves_home(start, DECK)).outcome is not Outcome.RIGHT
        for waiting in legal_moves(start, STANDARD):
            assert judge_line(exercise, (waiting,)).outcome is not Outcome.RIGHT
        end = play_all(start, STANDARD, exercise.answer)
        assert want.is_met(end) and solve(end, STANDARD).verdict is Verdict.WINNABLE
        again = CardMove.of(start, exercise.played[0]).in_position(end, STANDARD)
        if again and not why_refused(end, STANDARD, again) and not again.source.is_foundation:
            assert solve(end.after(again), STANDARD).verdict is Verdict.WINNABLE


def test_a_step_that_the_search_cannot_settle_is_not_wrong(monkeypatch):
    monkeypatch.setattr("freecell_qt.coach.exercise.search._MOST_POSITIONS", 0)
    start = board("AS 8S QD", "KD 7H", "5C", "9C", "9S", "4C", "4S")
    dig = Exercise(start, STANDARD, Arrange((Lies(*cards("AS"), Place.HOME),)), spare=2)
    assert verdict(dig, "2a")[:2] == (Outcome.OPEN, Why.NOT_SETTLED)


def test_the_words_are_translated(detour, speak):
    speak(Language("fr"))
    assert reason(detour, "1a").startswith("Le 6♦ devra")


@pytest.mark.parametrize("idea", [kind for kind in Kind if kind is not Kind.OTHER])
def test_each_idea_has_fresh_exercises_whose_trap_is_wrong(idea, speak):
    exercise = fresh_exercise(idea, 0, 2, Rules(cell_count=2), Cancel())
    assert exercise.idea is idea
    assert judge_line(exercise, exercise.answer).outcome is Outcome.RIGHT
    assert judge_line(exercise, exercise.trap.node.step).outcome is Outcome.WRONG
    assert "The trap was " in wording.answer_reason(exercise)
    assert "The coach says of that move: " in wording.answer_reason(exercise)


def test_a_long_finish_begins_later_in_the_game_and_still_saves():
    whole = next(s for s in best_savings(played(4).node.path(), Cancel()) if s.wins)
    part = last_part(whole, whole.asides - 1, Cancel())
    assert 0 < part.asides < whole.asides and part.saves > 0
    assert whole.played[-len(part.played) :] == part.played
    assert play_all(part.position, STANDARD, part.better).is_won


def test_a_win_whose_length_the_solver_cannot_prove_is_not_wrong(monkeypatch):
    monkeypatch.setattr("freecell_qt.coach.study.steps._TRY_ROUNDS", (0,))
    best = par(deal(617), STANDARD).moves
    exercise = replace(of_win(deal(617), STANDARD, best), answer=())
    assert judge_line(exercise, best[:1])[:2] == (Outcome.OPEN, Why.NOT_SETTLED)


def test_the_goal_is_not_met_while_the_losing_move_would_still_lose():
    start = deal(100609)
    start = play_all(start, STANDARD, line(start, "4a 48 4b 47 4h 31 2c 2d 25 42 45"))
    exercise = of_losing_move(start, STANDARD, line(start, "34"), (), Cancel())
    assert verdict(exercise, "72 71 7h").outcome is Outcome.RIGHT
    # This goal is met at once, and the A♦ onto the 2♣ only waits.
    too_easy = replace(exercise, goal=Arrange((EmptyColumns(1),)))
    assert verdict(too_easy, "h6")[:2] == (Outcome.OPEN, Why.STILL_IN_DANGER)
    assert verdict(too_easy, "72").outcome is Outcome.RIGHT
