"""Plays the lessons in the real window."""

from freecell_qt.coach.lessons.course import lessons
from freecell_qt.coach.lines import card_moves
from freecell_qt.engine.position import CELLS, FOUNDATIONS
from tests.support.player import turn_loop, until_idle

LESSONS = {lesson.name: lesson for lesson in lessons()}


def open_lesson(player, name, step=0):
    player.window.learning.open(LESSONS[name], step)
    turn_loop()
    return player.window.learning


def by_mouse(player, move):
    player.drag(*move)


def by_keys(player, move):
    if move.source.is_foundation:  # No key names a foundation to take from.
        player.keys("Up", "Up")
        for _ in CELLS + FOUNDATIONS:
            if player.window.focusWidget().pile is not move.source:
                player.keys("Right")
        player.keys("Space")
    else:
        player.type(move.source.letter)
    if move.target.is_column and not player.table.position[move.target]:
        player.keys(*["Down"] * (player.table.position.run_length(move.source) - move.size))
    player.type(move.target.letter)


def play_line(player, moves, hand=by_mouse):
    """Play *moves* from the start of the lesson's position, and wait for the verdict."""
    attempt = player.window.learning.attempt
    for told in card_moves(attempt.exercise.start, moves):
        if not attempt.position.is_won:  # The last cards may have gone home by themselves.
            before = attempt.node
            hand(player, told.in_position(attempt.position, attempt.rules))
            assert attempt.node.parent is before, told
    until_idle(attempt)
