"""`freecell-qt review`: where the moves of each game record went."""

import json
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from freecell_qt.cli.batch import add_jobs_option, print_answers
from freecell_qt.cli.options import add_rule_options, rules_of
from freecell_qt.cli.output import UsageError, move_as_json
from freecell_qt.cli.sources import add_files, records_in
from freecell_qt.cli.verify import ILLEGAL_MOVE, record_as_json, record_in_words
from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.review import MOST_MOVES, Review, review
from freecell_qt.coach.study.savings import Saving
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Move, Moves, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.engine.tree import Node
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.replay import Script, replay
from freecell_qt.notation.standard import write_move
from freecell_qt.solver.analysis import Cancel

_MOVES_SHOWN = 6  # Of a better line, in the plain output.


class _Task(NamedTuple):
    """A record as it is written, which is cheap to send to a job."""

    source: str
    title: str
    script: Script


def configure(parser: ArgumentParser) -> None:
    add_files(parser)
    add_rule_options(parser)
    add_jobs_option(parser)


def run(arguments: Namespace) -> int:
    tasks, status, failure = [], 0, None
    # All is read first, for the progress bar. A bad file still ends the run only in its turn.
    try:
        for task in _tasks(arguments.files, rules_of(arguments)):
            if not _is_legal(task):
                status = ILLEGAL_MOVE
            tasks.append(task)
    except UsageError as error:
        failure = error
    print_answers(_as_json if arguments.json else _as_text, tasks, len(tasks), arguments.jobs)
    if failure:
        raise failure
    return status


def _tasks(names: list[str], rules: Rules) -> Iterator[_Task]:
    for name in names:
        for record in records_in(name, rules):
            yield _Task(name, record.title, record.script)


def _is_legal(task: _Task) -> bool:
    """Play the record, or raise `UsageError` if it is too long to review."""
    too_long = UsageError(f"{task.source}: a review takes records of at most {MOST_MOVES:,} moves")
    if sum(len(words) for _, words in task.script.lines) > MOST_MOVES:
        raise too_long
    played = replay(task.script)
    if played.game.move_count > MOST_MOVES:
        raise too_long
    return not played.error


def _final_review(game: Game) -> Review:
    return deque(review(game.node, game.move_count, Knowledge(game.rules), Cancel()), 1)[0]


def _as_json(task: _Task) -> str:
    played = replay(task.script)
    whole = _final_review(played.game)
    return json.dumps(
        record_as_json(task.source, task.title, played)
        | {
            "shortest": whole.shortest,
            "lower_bound": None if whole.shortest is None else whole.lower_bound,
            "undone": whole.undone,
            "savings": [_saving_as_json(saving) for saving in whole.savings or ()],
            "steps": [_step_as_json(step) for step in whole.steps],
        }
    )


def _saving_as_json(saving: Saving) -> dict[str, object]:
    return {
        "from": saving.start,
        "to": saving.end,
        "better": [move_as_json(*played) for played in saving.position.playing(saving.better)],
        "saves": saving.saves,
        "kind": saving.kind,
    }


def _step_as_json(step: Step) -> dict[str, object]:
    def as_json(moves: Moves) -> list[dict[str, object]]:
        return [move_as_json(*played) for played in _from_parent(step.node, moves)]

    return {
        "moves": as_json(step.node.step),
        "board": write_board(step.node.position),
        "needed": step.needed,
        "proven": step.is_proven,
        "cost": step.cost,
        "kind": step.kind,
        "better": as_json(step.better),
    }


def _from_parent(node: Node, moves: Moves) -> Iterator[tuple[Position, Move]]:
    """Yield each of *moves*, which begin before the step to *node*, with its position."""
    if node.parent:
        yield from node.parent.position.playing(moves)


def _as_text(task: _Task) -> str:
    played = replay(task.script)
    whole = _final_review(played.game)
    lines = [record_in_words(task.source, played), f"  {_shortest_in_words(whole)}"]
    lines += (f"  {_saving_in_words(saving)}" for saving in whole.savings or ())
    lines += (f"  {_step_in_words(step)}" for step in whole.steps if step.reason)
    waste = {"undone": whole.undone, **{kind.value: n for kind, n in whole.cost_by_kind.items()}}
    if any(waste.values()):
        lines.append("  in all: " + ", ".join(f"{n} {kind}" for kind, n in waste.items() if n))
    return "\n".join(lines)


def _shortest_in_words(whole: Review) -> str:
    is_proven = whole.steps[0].is_proven
    if whole.shortest is None:
        return "it could never be won" if is_proven else "no win is known"
    if is_proven:
        return f"the shortest win has {whole.shortest} moves"
    return f"the best known win has {whole.shortest} moves, and none is below {whole.lower_bound}"


def _saving_in_words(saving: Saving) -> str:
    better = " ".join(write_move(*played) for played in saving.position.playing(saving.better))
    steps = f"steps {saving.start + 1} to {saving.end}"
    return f"save {saving.saves:>3}  {steps}, {saving.kind}: {better or 'no move at all'}"


def _step_in_words(step: Step) -> str:
    def written(moves: Moves) -> str:
        return " ".join(write_move(*played) for played in _from_parent(step.node, moves))

    cost = "" if step.loses else f"+{step.cost}{'' if step.is_cost_proven else '?'}"
    better = written(step.better[:_MOVES_SHOWN]) + " ..." * (len(step.better) > _MOVES_SHOWN)
    played = written(step.node.step[:1])
    return f"step {step.node.depth:>3}  {played:<5} {cost:<4} {step.kind:<9} better: {better}"
