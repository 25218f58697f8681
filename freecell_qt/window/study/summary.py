"""The heading of a game's study, and the account of where its extra moves went."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.study.review import Review
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.contents import Account, Header
from freecell_qt.solver.analysis import Verdict
from freecell_qt.wording.games import game_name
from freecell_qt.wording.ideas import idea_name, saving_name

translate = QCoreApplication.translate


def header_of(study: Study, title: str) -> Header:
    """*title* is that of a record. Without one, the game is named by its deal."""
    review = study.figures.review if study.has_figures else None
    game = study.game
    name = game_name(game.deal, start=game.start) if title in ("", f"#{game.deal}") else title
    if not study.has_figures:
        return Header(name, _result(study, None))
    if review is None:
        return Header(name, _result(study, None), translate("Captions", "Working it out…"), 0)
    progress = (review.figured + review.proven) / len(review.steps) / 2
    summary = f"{_par(review, is_aided=study.game.aided)} {_saved(review)}".strip()
    if review.undone:
        summary += " " + translate("StudySummary", "Undos cost %n move(s).", "", review.undone)
    shown = progress if study.figures.is_reviewing else None
    return Header(name, _result(study, review), summary, shown)


def _result(study: Study, review: Review | None) -> str:
    count, par = study.move_count, review.shortest if review else None
    if not study.kept[-1].position.is_won:
        if review and review.loss and review.loss is not review.rewound:
            words = translate("StudySummary", "Lost at step {step}")
            return words.format(step=review.loss.node.depth)
        if count:
            return translate("StudySummary", "After %n move(s)", "", count)
        return translate("StudySummary", "Before the first move")
    if par is None:
        words = translate("StudySummary", "Won in {count}")
    elif count > par:
        words = translate("StudySummary", "Won in {count}: {over} over par")
    else:
        words = translate("StudySummary", "Won in {count}: at par")
    return words.format(count=count, over=count - (par or 0))


def _par(review: Review, *, is_aided: bool) -> str:
    start, par = review.steps[0], review.shortest
    if start.verdict is Verdict.LOST:
        return translate("StudySummary", "This game could never be won.")
    if par is None:
        return translate("StudySummary", "Par is not known.")
    if review.move_count > par or not review.steps[-1].node.position.is_won:
        proven = translate("StudySummary", "Par, the shortest win, is {par}.")
        unproven = translate("StudySummary", "Par, the shortest win found, is {par}.")
    elif is_aided:
        proven = translate("StudySummary", "Won with help. No win is shorter.")
        unproven = translate("StudySummary", "Won with help. No shorter win is known.")
    else:
        proven = translate("StudySummary", "Perfect: no win is shorter.")
        unproven = translate("StudySummary", "No shorter win is known.")
    return (proven if start.is_proven else unproven).format(par=par)


def _saved(review: Review) -> str:
    savings = review.savings or ()
    moves = sum(saving.saves for saving in savings)
    return (
        "",
        translate("StudySummary", "One change would have saved %n move(s).", "", moves),
        translate("StudySummary", "Two changes would have saved %n move(s).", "", moves),
        translate("StudySummary", "Three changes would have saved %n move(s).", "", moves),
    )[len(savings)]


def account_of(review: Review | None) -> Account:
    """Return the cost of each idea, under the names and with the figures of the statistics."""
    if review is None or review.figured < len(review.steps):
        return Account()
    if review.steps[-1].verdict is Verdict.LOST:
        return Account()  # Beside the move that lost, a few extra moves do not matter.
    lines = [(idea_name(kind), cost) for kind, cost in review.cost_by_kind.items()]
    if review.undone:
        lines.append((translate("StudySummary", "Undos"), review.undone))
    lines.sort(key=lambda line: -line[1])
    deep = sum(step.cost or 0 for step in review.steps if review.is_deep(step))
    note = translate("StudySummary", "%n of them was/were deep: too far to foresee.", "", deep)
    heading = translate("StudySummary", "All the extra moves, by idea")
    notes = [note] if deep else []
    saved = Counter[str]()
    for saving in review.savings or ():
        saved[saving_name(saving)] += saving.saves
    if any(dict(lines).get(name) != moves for name, moves in saved.items()):
        notes.append(
            translate(
                "StudySummary", "Here each move is judged alone, so the savings above may differ."
            )
        )
    return Account(heading, tuple(lines), " ".join(notes))
