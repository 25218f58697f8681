"""Stored games in words: for the list in the statistics, and for a spreadsheet."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.statistics.export import csv_record
from freecell_qt.storage.codec import decode_board
from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary
from freecell_qt.wording.games import day_words, difficulty_name, game_name, moves_words, rules_name

translate = QCoreApplication.translate


def result_words(game: Summary) -> str:
    if game.result is Result.WON:
        return translate("Games", "Won with help") if game.aided else translate("Games", "Won")
    if game.result is not Result.LOST:
        return translate("Games", "Playing")
    if game.unwinnable:
        return translate("Games", "Unwinnable")
    return translate("Games", "Left") if game.won_before else translate("Games", "Lost")


def longest_result_words() -> str:
    return translate("Games", "Won with help")


def name_words(game: Summary) -> str:
    start = None
    with suppress(ValueError):  # A damaged start is no reason to leave the game unnamed.
        start = decode_board(game.start) if game.start else None
    return game_name(game.deal, game.day, start=start)


def deal_words(game: Summary) -> str:
    """Name the deal for a column whose heading already says "Deal"."""
    if game.day and game.is_late:
        return translate("Games", "Daily, {day} (late)").format(day=day_words(game.day))
    if game.day:
        return translate("Games", "Daily, {day}").format(day=day_words(game.day))
    return name_words(game) if game.deal is None else str(game.deal)


def progress_words(game: Summary) -> str:
    """Say how far a game has come. It must have been read with its board."""
    home = len(CARD_OF_CODE) - decode_board(game.board).cards_left
    cards = translate("Games", "%n card(s) home", "", home) if home else ""
    return " · ".join(filter(None, (moves_words(game.move_count), cards)))


def over_par_words(moves: float | None, decimals: int = 0) -> str:
    if moves is None:
        return ""
    rounded = round(moves, decimals)
    if not rounded:
        return translate("Games", "par")
    return ("+" if rounded > 0 else "\N{MINUS SIGN}") + QLocale().toString(
        float(abs(rounded)), "f", decimals
    )


def started_words(started: datetime, *, with_time: bool = True) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(started.timestamp()))
    short = QLocale.FormatType.ShortFormat
    return (
        QLocale().toString(moment, short) if with_time else QLocale().toString(moment.date(), short)
    )


def list_separator() -> str:
    """Return what the system's spreadsheets expect between values, whatever the game's language."""
    return ";" if QLocale.system().decimalPoint() == "," else ","


def spreadsheet_lines(games: Iterable[Summary], separator: str) -> Iterator[str]:
    """Yield a heading and one line a game. No value has a fraction, which locales spell apart."""
    headings = (
        *(translate("Spreadsheet", "Started"), translate("Spreadsheet", "Deal")),
        *(translate("Spreadsheet", "Result"), translate("Spreadsheet", "Moves")),
        *(translate("Spreadsheet", "Par"), translate("Spreadsheet", "Over par")),
        *(translate("Spreadsheet", "Seconds"), translate("Spreadsheet", "Difficulty")),
        *(translate("Spreadsheet", "Daily deal of"), translate("Spreadsheet", "Rules")),
    )
    # Without this mark, Excel reads the file in an old encoding.
    yield "\N{BYTE ORDER MARK}" + csv_record(headings, separator)
    for game in games:
        level = game.difficulty and difficulty_name(Difficulty(game.difficulty))
        values = (
            *(f"{game.started:%Y-%m-%d %H:%M:%S}", game.deal, result_words(game), game.move_count),
            *(game.par, game.over_par, game.clock_ms // 1000),
            *(level, game.day, rules_name(game.rules)),
        )
        yield csv_record(values, separator)
