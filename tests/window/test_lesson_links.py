"""Practice and the study lead to the lesson on an idea, and the lesson leads back."""

import pytest

from freecell_qt.coach.study.reasons import Kind
from freecell_qt.model.mode import State
from freecell_qt.preferences.options import Language
from freecell_qt.wording.ideas import idea_name
from freecell_qt.wording.lessons import lesson_on
from tests.support.lessons import LESSONS, open_lesson, play_line
from tests.support.player import wait_until
from tests.support.screens import SCREENS


def test_each_idea_has_its_lesson_and_practice_leads_there(launch):
    player = launch(617)
    for language in (Language("fr"), Language.ENGLISH):
        player.prefer(language=language)
        assert {kind for kind in Kind if not lesson_on(idea_name(kind))} == {Kind.OTHER}
    player.window.practising.open(Kind.SPLIT)
    wait_until(lambda: player.window.practising.panel)
    player.push("Lesson on this idea")
    assert player.window.learning.lesson is LESSONS["run-whole"]
    assert player.window.learning.panel.isVisible()


@pytest.mark.parametrize("way", ["link", "Esc", "Ctrl+L", "the end of the lesson"])
def test_a_round_of_practice_waits_for_a_lesson(launch, way):
    player = launch(617, size=(1366, 768))
    practising, learning = player.window.practising, player.window.learning
    practising.open(Kind.SPLIT)
    wait_until(lambda: practising.panel)
    player.push("Show me")
    attempt = practising.practice.attempt
    player.push("Lesson on this idea")
    if way == "the end of the lesson":
        for _ in learning.lesson.steps[1:]:
            play_line(player, learning.attempt.exercise.answer[:2])
            player.push("Next")
        play_line(player, learning.attempt.exercise.answer[:2])
        assert learning.panel.card.go_on.text() == "Back to practice"
    if way == "link":
        player.push("Back to practice")
    else:
        player.keys("Return" if way == "the end of the lesson" else way)
    assert (player.session.mode.shown, practising.practice.results) == (attempt, [False])
    assert practising.panel.isVisible() and learning.panel is None


def test_a_round_that_waits_ends_with_a_new_deal(launch):
    player = launch(617)
    player.window.practising.open(Kind.SPLIT)
    wait_until(lambda: player.window.practising.panel)
    player.push("Lesson on this idea")
    player.keys("Ctrl+N")
    assert (player.window.practising.practice, player.window.learning.panel) == (None, None)
    open_lesson(player, "home")
    player.push("Back to my game")
    assert player.session.mode.state is State.PLAYING


def test_a_saving_in_the_study_leads_to_its_lesson(launch):
    player = SCREENS["study_savings"](launch)
    idea = player.window.studying.board.savings.idea
    player.push("Learn this idea")
    assert player.window.learning.panel.isVisible()
    assert player.window.learning.panel.title.text() == idea
    player.keys("Esc")
    assert player.window.studying.board.savings.idea == idea
    assert player.panel.savings.card.isVisible()
