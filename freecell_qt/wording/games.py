"""The names of games and rules, and their figures."""

from datetime import date

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.position import CELLS, Position
from freecell_qt.engine.rules import Rules, RunLimit
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.language import spoken_locale

translate = QCoreApplication.translate


def rules_name(rules: Rules) -> str:
    if rules.run_limit is RunLimit.LINEAR:
        limit = translate("Rules", "Standard run limit")
    else:
        limit = translate("Rules", "Windows run limit")
    if rules.cell_count == len(CELLS):
        return limit
    return limit + ", " + translate("Refusals", "%n free cell(s)", "", rules.cell_count)


def day_words(day: date) -> str:
    number = translate("Games", "1", "the first of a month") if day.day == 1 else day.day
    month = spoken_locale().monthName(day.month)
    return translate("Games", "{day} {month}").format(day=number, month=month)


def game_name(deal: int | None, day: date | None = None, *, start: Position | None = None) -> str:
    """The *start* tells the course's whole game from any other board."""
    if day:
        words = translate("Games", "Daily deal of {day} ({number})")
        return words.format(day=day_words(day), number=deal)
    if deal is None:
        from freecell_qt.coach.lessons.course import whole_game

        is_first = start == whole_game().start
        return translate("Games", "First game") if is_first else translate("Games", "Own board")
    return translate("Games", "Deal {number}").format(number=deal)


def moves_words(count: int) -> str:
    return translate("Games", "%n move(s)", "", count)


def clock_words(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def run_of_days_words(days: int) -> str:
    return translate("Games", "%n day(s) in a row", "", days) if days else ""


def level_name(level: Difficulty) -> str:
    """Return the name of a level, or of the choice of any, as it stands alone."""
    is_any = level is Difficulty.ANY
    return translate("Difficulty", "Any") if is_any else sentence(difficulty_name(level))


def try_level_words(level: Difficulty) -> str:
    return translate("Difficulty", "Try {level}").format(level=difficulty_name(level))


def difficulty_name(difficulty: Difficulty) -> str:
    """Return the word for a deal of one of the four levels."""
    return {
        Difficulty.EASY: translate("Difficulty", "easy"),
        Difficulty.MEDIUM: translate("Difficulty", "medium"),
        Difficulty.HARD: translate("Difficulty", "hard"),
        Difficulty.EXPERT: translate("Difficulty", "expert"),
    }[difficulty]
