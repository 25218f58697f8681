"""The header of a game's study: its result, and where its extra moves went."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.review import Review
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.contents import COSTLY, Header, Share
from freecell_qt.solver.analysis import Verdict
from freecell_qt.table.colours import ALARM, CALM
from freecell_qt.wording.games import game_name
from freecell_qt.wording.study import kind_name, summary_words

translate = QCoreApplication.translate

_UNDONE = QColor("#EFEADB")
_OTHER = QColor("#86968E")
_COLOURS = {
    Kind.TWICE: COSTLY,
    Kind.NEEDLESS: ALARM,
    Kind.ROOM: QColor("#9DB7E8"),
    Kind.SPLIT: QColor("#D3A6E8"),
    Kind.EARLY: CALM,
}


def header_of(study: Study, title: str) -> Header:
    """*title* is that of a record. Without one, the game is named by its deal."""
    review, count = study.figures.review, study.move_count
    if study.kept[-1].position.is_won:
        words = translate("StudySummary", "{game}, won in {count}")
    elif count:
        words = translate("StudySummary", "{game}, after %n move(s)", "", count)
    else:
        words = "{game}"
    name = game_name(study.game.deal) if title in ("", f"#{study.game.deal}") else title
    title = words.format(game=name, count=count)
    if not study.has_figures:
        return Header(title)
    if review is None:
        return Header(title, translate("Captions", "Working it out…"), progress=0)
    progress = (review.figured + review.proven) / len(review.steps) / 2
    shown = progress if study.figures.is_reviewing else None
    return Header(title, _result(review), _shares(review), summary_words(review), shown)


def _result(review: Review) -> str:
    start, par = review.steps[0], review.shortest
    if start.verdict is Verdict.LOST:
        return translate("StudySummary", "This game could never be won.")
    if par is None:
        return translate("StudySummary", "Par is not known.")
    over = review.move_count - par
    if not review.steps[-1].node.position.is_won:
        proven = translate("StudySummary", "No win is shorter than {par}.")
        unproven = translate("StudySummary", "Par is {par}, not proven.")
    elif over:
        proven = translate("StudySummary", "{over} over par. No win is shorter than {par}.")
        unproven = translate("StudySummary", "{over} over par ({par}, not proven).")
    else:
        proven = translate("StudySummary", "Perfect: no win is shorter.")
        unproven = translate("StudySummary", "No shorter win is known.")
    return (proven if start.is_proven else unproven).format(over=over, par=par)


def _shares(review: Review) -> tuple[Share, ...]:
    parts = [
        (cost, kind_name(kind), _COLOURS.get(kind, _OTHER))
        for kind, cost in review.cost_by_kind.items()
    ]
    if review.undone:
        parts.insert(0, (review.undone, translate("StudySummary", "on undoing"), _UNDONE))
    entry = translate("StudySummary", "{count} {kind}")
    return tuple(
        Share(entry.format(count=size, kind=name), size, colour) for size, name, colour in parts
    )
