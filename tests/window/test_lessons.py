"""The course in the real window: every position right and wrong, by mouse and by keys."""

import re
from contextlib import closing

import pytest

from freecell_qt.coach.exercise.judge import Outcome
from freecell_qt.coach.lessons.course import Part, lessons, whole_game
from freecell_qt.coach.lessons.spelling import read_moves
from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.cards import Suit
from freecell_qt.engine.rules import RunLimit, legal_moves
from freecell_qt.model.mode import State
from freecell_qt.preferences.options import Language, TextSize
from freecell_qt.solver.analysis import short_line
from freecell_qt.storage.backups import write_backup
from freecell_qt.storage.connections import open_for_writing, uri_of
from freecell_qt.storage.lessons import finished_lessons, note_finished
from freecell_qt.storage.merge import merge
from freecell_qt.widgets.small_cards import spoken
from freecell_qt.wording.lessons import lesson_words
from tests.support.boards import C1, C5, SPADES, cards
from tests.support.exercises import judge_line
from tests.support.lessons import LESSONS, by_keys, by_mouse, open_lesson, play_line
from tests.support.player import wait_until, words_in

WITH_STEPS = [name for name, lesson in LESSONS.items() if lesson.steps]
# Nothing that the player prefers may spoil a lesson.
MEDDLING = {
    "run_limit": RunLimit.DOUBLING,
    "send_home": SendHome.WINDOWS,
    "finish_early": True,
    "cells": 1,
}


def wrong_line(step, exercise):
    """Return the lesson's own mistake, or else a wrong move after as few right ones as can be."""
    if step.mistakes:
        return read_moves(step.mistakes[0].moves, exercise.start, exercise.rules)
    for made, position in enumerate((exercise.start, *exercise.start.along(exercise.answer[:-1]))):
        for move in legal_moves(position, exercise.rules):
            if (
                judge_line(exercise, line := (*exercise.answer[:made], move)).outcome
                is Outcome.WRONG
            ):
                return line
    return None


def press(player, hand, button):
    if hand is by_mouse:
        player.push(button.text())
        return
    for _ in range(8):
        if not button.hasFocus():
            player.keys("Tab")
    assert button.hasFocus()
    player.keys("Return")


@pytest.mark.parametrize(("hand", "options"), [(by_mouse, {}), (by_keys, MEDDLING)])
@pytest.mark.parametrize("name", WITH_STEPS)
def test_a_lesson_is_played_wrong_and_then_right(launch, name, hand, options):
    player = launch(617, **options)
    learning = open_lesson(player, name)
    card, wrongs = learning.panel.card, 0
    for step in LESSONS[name].steps:
        attempt = learning.attempt
        assert step.say in card.text
        assert name not in player.session.course.finished
        if wrong := wrong_line(step, attempt.exercise):
            wrongs += 1
            play_line(player, wrong, hand)
            assert attempt.outcome is Outcome.WRONG
            assert card.reason.text()
            assert card.again.hasFocus()
            assert not step.mistakes or card.reason.text() == step.mistakes[0].say
            while attempt.can_undo:
                press(player, hand, card.again)
        play_line(player, attempt.exercise.answer, hand)
        assert card.text == f"Right\n{step.right}"
        press(player, hand, card.go_on)
    assert wrongs >= 2
    assert player.session.course.finished == {name}
    is_last = LESSONS[name] is lessons()[-1]
    assert (learning.panel is None) if is_last else (learning.lesson is not LESSONS[name])


def test_the_first_start_leads_to_a_guided_move(launch):
    player = launch(617)
    player.push("Learn to play")
    assert player.window.banner.isHidden()
    assert "Lesson 1 of 13" in words_in(player.window.learning.panel)
    assert player.table.good_arrow.move[:2] == (C5, SPADES)
    assert player.table._highlights.lit_cards == set(cards("AS"))


def test_right_is_true_of_the_way_that_was_played(launch):
    player = launch(617)
    learning = open_lesson(player, "free-cells", 2)
    player.type("8a8b8c8h")
    player.until_idle(learning)
    assert learning.panel.card.text.startswith("Done\nThat took three cells. The 7♦ fitted")
    assert learning.panel.card.again.isHidden()


@pytest.mark.parametrize(("name", "step", "keys"), [("red-on-black", 2, "32"), ("runs", 3, "a2")])
def test_in_the_rules_a_longer_way_to_the_goal_counts(launch, name, step, keys):
    player = launch(617)
    learning = open_lesson(player, name, step)
    card = learning.panel.card
    player.type(keys)
    player.until_idle(learning)
    assert card.heading.text() == "A detour"
    play_line(player, learning.attempt.exercise.answer)
    assert card.text.startswith("Done\nThere was a more direct way: ")
    assert card.go_on.hasFocus()
    assert player.session.course.finished == {name}


def test_beyond_the_rules_a_goal_met_late_is_wrong_for_a_true_reason(launch):
    player = launch(617)
    learning = open_lesson(player, "room")
    start, rules = player.table.position, player.table.rules
    play_line(player, read_moves("9D on TS, 7H on 8C", start, rules))
    assert learning.attempt.outcome is Outcome.WRONG
    assert learning.panel.card.reason.text().startswith("That empties the column too")
    open_lesson(player, "room")
    play_line(player, read_moves("9D to a cell, 7H home, 9D on TS", start, rules))
    assert learning.panel.card.note.text() == "You have played on since that move."


def test_an_instruction_goes_once_it_is_done_in_another_way(launch):
    player = launch(617)
    learning = open_lesson(player, "runs")
    play_line(player, read_moves("5H on 6S", player.table.position, player.table.rules))
    assert learning.panel.card.text == "Now send the A♥ home."
    open_lesson(player, "runs", 1)
    play_line(player, read_moves("QC on KD", player.table.position, player.table.rules))
    assert learning.panel.card.text.startswith("Now take the run by the J♣")
    open_lesson(player, "free-cells", 2)
    play_line(player, learning.attempt.exercise.answer[:1])
    assert learning.panel.card.text == "Uncover the A♥, and send it home."
    open_lesson(player, "no-tidying", 1)
    play_line(player, learning.attempt.exercise.answer[:1])
    assert learning.panel.card.text == "Every card can now go home.\nPress Finish."


def test_a_move_of_the_answer_in_the_wrong_order_comes_too_soon(launch):
    player = launch(617)
    learning = open_lesson(player, "run-whole", 1)
    player.type("3c")
    player.until_idle(learning)
    assert learning.panel.card.heading.text() == "K♣ to a free cell comes too soon"


def test_a_refusal_shows_in_the_lesson_until_the_next_move(launch):
    player = launch(617, size=(1366, 768))
    learning = open_lesson(player, "red-on-black")
    refusal = learning.panel.card.refusal
    player.type("81")
    assert refusal.isVisible() and refusal.text() == player.notice
    player.type("85")
    assert not refusal.isVisible()


def test_enter_presses_a_link(launch):
    player = launch(617)
    learning = open_lesson(player, "home")
    learning.panel.back.setFocus()
    player.keys("Return")
    assert learning.panel is None


def test_a_refused_move_always_gets_the_whole_rule(launch):
    player = launch(617)
    open_lesson(player, "red-on-black", 1)
    for _ in range(5):
        player.drag(C1, C5)
        assert "red and black in turn" in player.notice


@pytest.mark.parametrize(
    ("name", "step", "keys", "words"),
    [
        ("free-cells", 2, "1a", "That is allowed, but there is a more direct way."),
        ("cheapest-ace", 0, "1a", "That does not bring the A♣ any nearer."),
        ("way-out", 0, "1d", "After this, the 5♥ can never be freed."),
        ("leave-it", 1, "4b", "The J♣ covered no lower card of its own suit."),
        ("run-whole", 0, "65", "This splits a run"),
    ],
)
def test_a_wrong_move_that_no_lesson_foresaw_gets_a_reason(launch, name, step, keys, words):
    player = launch(617)
    learning = open_lesson(player, name, step)
    player.type(keys)
    player.until_idle(learning)
    assert learning.panel.card.reason.text().startswith(words)


def test_show_me_plays_the_answer_but_only_playing_it_finishes_the_lesson(launch):
    player = launch(617)
    learning = open_lesson(player, "runs", 3)
    player.push("Show me")
    wait_until(lambda: learning.attempt.exercise.goal.is_met(player.table.position))
    assert player.session.course.finished == set()
    assert learning.panel.card.again.isDefault()
    player.push("Try again")
    play_line(player, learning.attempt.exercise.answer)
    assert player.session.course.finished == {"runs"}


def test_the_finish_button_ends_the_lesson_on_tidying(launch):
    player = launch(617)
    learning = open_lesson(player, "no-tidying")
    player.push("Finish")
    wait_until(lambda: learning.attempt.outcome is Outcome.RIGHT)
    assert player.move_count == 0


def test_the_course_goes_on_after_a_restart_and_any_lesson_can_be_chosen(launch):
    player = launch(617)
    play_line(player, open_lesson(player, "home", 2).attempt.exercise.answer)
    player.quit()
    player = launch()
    player.keys("Ctrl+G")
    assert "1 of 13 lessons · next: Red on black" in words_in(player.window)
    player.push("Go on")
    learning = player.window.learning
    assert learning.lesson is LESSONS["red-on-black"]
    player.push("Winning in few moves")
    player.push("Move a run whole")
    assert learning.lesson is LESSONS["run-whole"]


def test_large_words_do_not_scroll_while_there_is_room(launch):
    player = launch(617, size=(1366, 768), text_size=TextSize.LARGEST)
    for step in range(3):
        bar = open_lesson(player, "way-out", step).panel.card.scroller.verticalScrollBar()
        wait_until(lambda bar=bar: bar.maximum() == 0, seconds=5)


def test_a_strip_has_the_lessons_in_a_menu(launch):
    player = launch(617, size=(640, 480))
    learning = open_lesson(player, "home")
    player.push("Lessons")
    player.keys("Down", "Down", "Return")
    assert learning.lesson is LESSONS["red-on-black"]


@pytest.mark.parametrize("name", ["free-cells", "first-game"])
def test_a_lesson_leaves_the_game_under_way_as_it_was(launch, name):
    player = launch(617)
    player.type("1a2b")
    log, uid = list(player.model.game.log), player.session.recorder.live.uid
    open_lesson(player, name)
    player.type("4a")
    player.until_idle()
    player.push("Back to my game")
    assert player.session.mode.state is State.PLAYING
    assert (player.model.game.log, player.session.recorder.live.uid) == (log, uid)
    assert player.table.position == player.position


def test_the_first_game_is_resumed_ends_the_rules_and_enters_no_statistics(launch):
    player = launch(617, cells=2)
    open_lesson(player, "first-game")
    assert player.model.rules.cell_count == 4
    first, *rest = short_line(whole_game().start, player.model.rules).moves
    player.drag(*first)
    assert player.move_count == 1
    player.push("Back to my game")
    player.keys("Ctrl+G")
    wait_until(lambda: "First game" in words_in(player.window))
    assert "Own board" not in words_in(player.window)
    player.quit()
    player = launch()
    learning = open_lesson(player, "first-game")
    assert player.move_count == 1
    for move in rest:
        if not player.position.is_won:
            advice = words_in(learning.panel)
            assert ("Press Finish." in advice) == player.window.finish_button.isVisible()
            has_aces = all(player.position.home_rank(suit) for suit in Suit)
            assert has_aces or "Go on with the lowest" not in advice
            player.drag(*move)
    wait_until(player.window.win_panel.isVisible)
    assert "par" not in words_in(player.window.status) + player.window.win_panel.text
    assert "You have won a whole game!" in words_in(learning.panel)
    assert player.session.course.finished == {"first-game"}
    assert not player.model.game.aided
    overviews = []
    player.session.history.ask_overview(player.model.rules, overviews.append)
    wait_until(lambda: overviews)
    assert overviews[0].all_rules.totals.played == 0
    player.push("Next lesson")
    assert learning.lesson.part is Part.WINNING


def test_another_command_ends_the_lesson(launch):
    player = launch(617)
    learning = open_lesson(player, "home")
    player.keys("Ctrl+N")
    wait_until(lambda: learning.panel is None)
    assert player.session.mode.state is State.PLAYING


def test_the_french_names_the_same_cards_and_a_lesson_follows_the_language(launch):
    player = launch(617)
    learning = open_lesson(player, "free-cells")
    player.type("4a")
    player.prefer(language=Language("fr"))
    assert "7♠ dans une autre cellule libre" in learning.panel.card.text

    def named(words):
        for suit, name in zip("♣♦♥♠", ("trèfle", "carreau", "cœur", "pique"), strict=True):
            words = words.replace(f"as de {name}", f"A{suit}")
        return set(re.findall("(?:10|[2-9AJQKVDR])[♣♦♥♠]", words))

    for words in (words for lesson in lessons() for words in lesson.words()):
        french = lesson_words(words)
        assert french != words
        assert named(french) == {
            card.translate(str.maketrans("JQK", "VDR")) for card in named(words)
        }


def test_a_screen_reader_hears_each_sentence_of_a_lesson_once(launch, monkeypatch):
    heard = []
    player = launch(617)
    monkeypatch.setattr("freecell_qt.panels.exercise_card.announce", lambda _, t: heard.append(t))
    learning = open_lesson(player, "red-on-black")
    for keys in ("85", "8h"):
        player.type(keys)
        player.until_idle(learning)
    step = learning.lesson.steps[0]
    assert len(heard) == 3
    assert heard[0].startswith("Lesson 2 of 13. Red on black. ")
    assert heard[0].endswith("Press 8, then 5.")
    for words in (step.say, *step.guide, step.right):
        assert " ".join(heard).count(spoken(words)) == 1


def test_progress_is_in_a_backup_and_comes_with_a_merge(launch, tmp_path):
    player = launch(617)
    play_line(player, open_lesson(player, "home", 2).attempt.exercise.answer)
    player.session.database.read(lambda connection: write_backup(connection, tmp_path / "backup"))
    with closing(open_for_writing(tmp_path / "elsewhere" / "games.sqlite3")) as elsewhere:
        note_finished(elsewhere, "runs")
        merge(elsewhere, uri_of(tmp_path / "backup"))
        assert finished_lessons(elsewhere) == {"home", "runs"}
