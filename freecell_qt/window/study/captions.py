"""The captions that a study and a practice share."""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.study.steps import Step
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.contents import Caption, Offer
from freecell_qt.solver.analysis import Verdict
from freecell_qt.window.study.rows import move_name
from freecell_qt.wording.study import heading_words, reason_words, shorter_words

translate = QCoreApplication.translate


def of_step(step: Step, *, spoken: bool) -> Caption:
    """Return what *step* cost, why, and what was shorter, with the cards to ring."""
    if step.reason is None:
        heading = heading_words(step, spoken=spoken)
        return Caption(heading, outlook(step), is_waiting=step.verdict is None)
    return Caption(
        heading_words(step, spoken=spoken),
        reason_words(step, spoken=spoken),
        shorter_words(step, spoken=spoken),
        ringed=step.reason.others,
    )


def outlook(step: Step | None) -> str:
    """Return what is known of the position that *step* leads to."""
    if step is None or step.verdict is None:
        return translate("Captions", "Working it out…")
    if step.verdict is Verdict.LOST:
        return translate("Captions", "The game can no longer be won.")
    if step.needed is None:
        return translate("Captions", "The solver could not tell whether the game can be won.")
    if step.needed == 0:
        return translate("Captions", "The game is won.")
    if step.is_proven:
        return translate(
            "Captions", "The shortest win then takes %n more move(s).", "", step.needed
        )
    return translate(
        "Captions", "A win then takes %n more move(s), not proven the fewest.", "", step.needed
    )


def outlook_from_here(step: Step | None) -> str:
    """Like `outlook`, for a caption that is about the position on show and not about a step."""
    if step is None or not step.needed:
        return outlook(step)
    if step.is_proven:
        return translate(
            "Captions", "From here the shortest win takes %n move(s).", "", step.needed
        )
    return translate(
        "Captions", "From here a win takes %n move(s), not proven the fewest.", "", step.needed
    )


def of_watched_line(study: Study, *, spoken: bool) -> Caption:
    """Return the caption of the solver's line, with an arrow for the move that comes next."""
    first, last, node = study.watched[0], study.watched[-1], study.node
    length, following = last.depth - first.depth, study.following(node)
    if node is last or following is None:
        return Caption(translate("Captions", "That line wins in %n move(s)", "", length))
    heading = translate("Captions", "The best line, move {number} of {length}")
    heading = heading.format(number=following.depth - first.depth, length=length)
    if study.is_playing:
        toggle = Offer(translate("Captions", "Pause"), study.toggle_playing)
    else:
        toggle = Offer(translate("Captions", "Play on"), study.toggle_playing)
    text = move_name(following, spoken=spoken) + "."
    return Caption(heading, text, offers=(toggle,), good=following.step[0])
