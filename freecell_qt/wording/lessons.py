"""The words of the lessons in the player's language, and the names of the course."""

from collections.abc import Container

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.exercise.goals import blockers
from freecell_qt.coach.lessons.course import Lesson, Part, lesson_files, lessons, read_lesson
from freecell_qt.engine.tree import Node
from freecell_qt.wording.cards import sentence, the_card

translate = QCoreApplication.translate


def lesson_words(english: str) -> str:
    return translate("Lessons", english)


def lesson_title(lesson: Lesson) -> str:
    """A title shares its translation with the name of the idea that it teaches."""
    return translate("Ideas", lesson.title)


def lesson_on(idea: str) -> Lesson | None:
    """Return the lesson on an idea, given the name that the study and practice show."""
    return next((lesson for lesson in lessons() if lesson_title(lesson) == idea), None)


def next_lesson(finished: Container[str]) -> Lesson | None:
    files = (file for name, file in lesson_files().items() if name not in finished)
    return next(map(read_lesson, files), None)


def blocking_words(node: Node) -> str:
    """Return why the step to *node* wasted a move, if the rule of the own suit explains it."""
    assert node.parent
    before, move = node.parent.position, node.step[0]
    card = before.cards_of(move)[0]
    is_aside = not (move.source.is_foundation or move.target.is_foundation)
    if is_aside and not any(card in run for run in blockers(before)):
        words = translate(
            "Course",
            "{card} covered no lower card of its own suit. Keep your moves for the cards that do.",
        )
    elif any(card == run[0] for run in blockers(node.position)):
        words = translate(
            "Course", "{card} now covers a lower card of its own suit, so it must move again."
        )
    else:
        return ""
    return sentence(words.format(card=the_card(card, short=True)))


def part_name(part: Part) -> str:
    return {
        Part.RULES: translate("Course", "The rules"),
        Part.WINNING: translate("Course", "Winning"),
        Part.FEW_MOVES: translate("Course", "Winning in few moves"),
    }[part]


def course_words(finished: Container[str]) -> str:
    """Return "5 of 13 lessons · next: The free cells"."""
    done, following = sum(name in finished for name in lesson_files()), next_lesson(finished)
    if following is None:
        return translate("Course", "All {count} lessons done").format(count=done)
    if not done:
        words = translate("Course", "{count} short lessons, from the rules on")
    else:
        words = translate("Course", "{done} of {count} lessons · next: {title}")
    return words.format(done=done, count=len(lesson_files()), title=lesson_title(following))
