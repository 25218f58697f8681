"""Which parts of a reviewed game are kept for practice, and the exercises that they give."""

from freecell_qt.coach.exercise.goals import Exercise
from freecell_qt.coach.exercise.making import dug_out, last_part, of_losing_move, of_saving
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.review import Review
from freecell_qt.coach.study.savings import Saving
from freecell_qt.solver.analysis import Cancel
from freecell_qt.storage.practice import StoredExercise

_MOST_FROM_A_GAME = 2
_MOST_ASIDES = 5  # A longer finish is cut, as it asks more of the memory than of the idea.


def to_practise(review: Review) -> list[StoredExercise]:
    """Return the losing move, and the savings with the fewest asides.

    A cost alone is never practised, as its better line may be too long to see.
    """
    found = []
    loss = review.loss
    if loss and (before := loss.node.parent) and any(dug_out(before.position, loss.better)):
        played = loss.node.step
        found.append(
            StoredExercise(before.position, before.rules, Kind.LOSES.value, played, loss.better)
        )
    savings = [saving for saving in review.savings or () if of_saving(saving)]
    savings.sort(key=lambda saving: (saving.asides, -saving.saves))
    found += (
        StoredExercise(s.position, s.rules, s.kind.value, s.played, s.better) for s in savings
    )
    return found[:_MOST_FROM_A_GAME]


def exercise_of(stored: StoredExercise, cancel: Cancel) -> Exercise | None:
    """Return None if there is no fair one. It may ask the solver, so call it on a worker."""
    position, rules, idea, played, better = stored[:5]
    if idea == Kind.LOSES:
        return of_losing_move(position, rules, played, better, cancel)
    saving = Saving(0, len(played), position, rules, played, better)
    is_whole = saving.saves > 0 and position.along(better)[-1].shape == saving.goal.shape
    return of_saving(last_part(saving, _MOST_ASIDES, cancel)) if is_whole else None
