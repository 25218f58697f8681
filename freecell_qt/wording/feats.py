"""What a win has achieved, measured against all of the player's games."""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.statistics.overview import Overview
from freecell_qt.wording.games import difficulty_name

translate = QCoreApplication.translate


def feats_of(uid: str, overview: Overview, *, has_learnt: bool) -> list[str]:
    """Return a line for each feat of the game with *uid*, if that was the last one to end."""
    totals = overview.all_rules.totals
    if not totals.recent or (game := totals.recent[-1]).uid != uid:
        return []
    feats, records = [], overview.by_rules[game.rules].totals
    if totals.won == 1 and has_learnt:
        feats.append(translate("Feats", "Your first win outside the lessons!"))
    elif totals.won == 1:
        feats.append(translate("Feats", "Your first win!"))
    # A win whose deal was never rated may have been at this level too.
    elif game.difficulty and totals.wins[game.difficulty] == 1 and not totals.wins[None]:
        level = difficulty_name(Difficulty(game.difficulty))
        feats.append(translate("Feats", "Your first {level} win!").format(level=level))
    if totals.streak > 1:
        streak = translate("Feats", "%n win(s) in a row", "", totals.streak)
        is_best = totals.streak == totals.best_streak < totals.won
        best = translate("Feats", "{streak}: your best streak").format(streak=streak)
        feats.append(best if is_best else streak)
    if records.is_last_shortest and records.is_last_fastest:
        feats.append(translate("Feats", "Your fewest moves and best time yet"))
    elif records.is_last_shortest:
        feats.append(translate("Feats", "Your fewest moves yet"))
    elif records.is_last_fastest:
        feats.append(translate("Feats", "Your best time yet"))
    if game.day and not game.is_late and (run := overview.dailies.run) > 1:
        feats.append(translate("Feats", "The daily deal, %n day(s) in a row", "", run))
    return feats
