"""Every lesson is proved, under both run limits: its answer, its claims and its mistakes."""

import re

import pytest

from freecell_qt.assets import asset
from freecell_qt.coach.difficulty import Difficulty, rate
from freecell_qt.coach.exercise.goals import Win
from freecell_qt.coach.exercise.judge import Outcome
from freecell_qt.coach.exercise.search import can_meet
from freecell_qt.coach.lessons.course import Part, lessons, read_lesson, whole_game
from freecell_qt.coach.lessons.spelling import read_cards, read_goal, read_moves
from freecell_qt.coach.study.reach import Answer, reach
from freecell_qt.engine.rules import Rules, RunLimit
from freecell_qt.solver.analysis import Cancel, Verdict, solve
from tests.support.claims import holds
from tests.support.exercises import judge_line

STEPS = {f"{each.name}-{n}": s for each in lessons() for n, s in enumerate(each.steps, start=1)}
each_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
each_limit = pytest.mark.parametrize("limit", RunLimit)


@each_limit
@each_step
def test_the_answer_meets_the_goal_and_the_game_can_still_be_won(step, limit):
    exercise = step.exercise(limit)
    line = exercise.answer
    assert not exercise.goal.is_met(exercise.start)
    assert judge_line(exercise, line).outcome is Outcome.RIGHT
    assert solve(exercise.start.along(line)[-1], Rules(limit)).verdict is Verdict.WINNABLE
    assert len(step.guide) <= len(line)


@each_limit
@each_step
def test_the_claims_are_true_and_the_mistakes_are_wrong(step, limit):
    exercise = step.exercise(limit)
    assert [claim for claim in step.claims if not holds(claim, exercise)] == []
    for mistake in step.mistakes:
        moves = read_moves(mistake.moves, exercise.start, exercise.rules)
        assert judge_line(exercise, moves[:-1]).outcome is Outcome.OPEN
        assert judge_line(exercise, moves).outcome is Outcome.WRONG, mistake.moves


@each_limit
@pytest.mark.parametrize("name", [name for name, step in STEPS.items() if step.spare])
def test_the_answer_wastes_no_move(name, limit):
    exercise = STEPS[name].exercise(limit)
    start, rules, fewer = exercise.start, exercise.rules, exercise.spare - 1
    if isinstance(exercise.goal, Win):
        assert reach(start, None, rules, fewer + start.cards_left).answer is Answer.NO
    else:
        assert can_meet(exercise.goal, start, rules, fewer, Cancel()) is Answer.NO


def test_beyond_the_rules_each_position_shows_that_ignoring_its_idea_fails():
    for lesson in lessons():
        for step in lesson.steps if lesson.part is not Part.RULES else ():
            assert step.mistakes or "every other move loses" in step.claims, lesson.name


def test_a_lesson_begins_with_its_cards_lit_and_ends_without_help():
    for lesson in lessons():
        if lesson.steps:
            first, *_, last = lesson.steps
            assert read_cards(first.lit), lesson.name
            assert first.names or lesson.part is not Part.RULES, lesson.name
            assert not (last.lit or last.guide or last.names), lesson.name


def test_the_words_come_two_short_sentences_at_a_time():
    for lesson in lessons():
        for words in lesson.words():
            sentences = re.split(r"(?<=[.!?]) ", words)
            assert len(sentences) <= 2, words
            assert max(len(sentence.split()) for sentence in sentences) <= 20, words


def test_the_rules_can_be_read_and_played_in_five_minutes():
    """That is at 200 words a minute, and three seconds a move."""
    steps = [step for lesson in lessons() if lesson.part is Part.RULES for step in lesson.steps]
    words = sum(len(" ".join((s.say, *(s.guide or [s.task]), s.right)).split()) for s in steps)
    moves = sum(len(step.exercise(RunLimit.LINEAR).answer) + 1 for step in steps)
    assert words / 200 + moves * 3 / 60 < 5


@each_limit
def test_the_first_whole_game_ends_the_rules_and_is_easy(limit):
    assert [lesson for lesson in lessons() if lesson.part is Part.RULES][-1] is whole_game()
    assert rate(whole_game().start, Rules(limit)).difficulty is Difficulty.EASY


def test_a_false_claim_is_caught():
    exercise = STEPS["way-out-1"].exercise(RunLimit.LINEAR)
    false = ("5H under 2", "5H over 6H", "lost", "6S can go home", "after 6H to a cell: lost")
    assert not any(holds(claim, exercise) for claim in false)
    with pytest.raises(ValueError, match="no claim"):
        holds("the 6H is pretty", exercise)


def test_a_fault_in_a_lesson_is_named(tmp_path):
    file = tmp_path / "14-new.toml"
    file.write_text(
        asset("lessons/01-home.toml").read_text("utf-8").replace("task", "job"), "utf-8"
    )
    with pytest.raises(ValueError, match=r"14-new\.toml.*job"):
        read_lesson(file)
    with pytest.raises(ValueError, match="'1S' is not a card"):
        read_goal("1S home")
    with pytest.raises(ValueError, match="names no place"):
        read_goal("AS away")
    with pytest.raises(ValueError, match="'AH home' is not a legal move"):
        read_moves("AH home", STEPS["home-1"].start, Rules())
