"""`freecell-qt solve`: a verdict, and a solution where there is one."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from math import inf
from typing import NamedTuple

from freecell_qt.cli.batch import add_jobs_option, print_answers, whole_number
from freecell_qt.cli.options import add_rule_options, rules_of
from freecell_qt.cli.output import UsageError, move_as_json, printable
from freecell_qt.cli.sources import NamedPosition, add_sources, count_sources, sources
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.standard import write_move
from freecell_qt.notation.titles import write_format_line
from freecell_qt.solver.analysis import Analysis, Verdict, par, shortest, solve

_MOVES_A_LINE = 20
_QUICK_BATCH = 32  # First solutions come so fast that one at a time would leave the jobs waiting.


class Question(NamedTuple):
    """What to find out about each source, and how to put the answer."""

    rules: Rules
    par: bool
    shortest: bool
    seconds: float | None
    max_states: int | None
    json: bool

    def answer(self, source: NamedPosition | int) -> str:
        if isinstance(source, int):
            source = NamedPosition(str(source), deal(source), source)
        found = self._analyse(source.position)
        return _as_json(source, found) if self.json else _as_record(source, found, self.rules)

    def _analyse(self, position: Position) -> Analysis:
        if self.shortest:
            return shortest(position, self.rules, seconds=self.seconds, max_states=self.max_states)
        return (par if self.par else solve)(position, self.rules, max_states=self.max_states)


def configure(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_rule_options(parser)
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument(
        "--par", action="store_true", help="give a short solution quickly: the window's first par"
    )
    effort.add_argument(
        "--seconds",
        type=_seconds,
        metavar="S",
        help="like --shortest, for S seconds a source at most",
    )
    parser.add_argument(
        "--shortest",
        action="store_true",
        help="give a shortest solution, and prove it as far as --seconds and --max-states allow",
    )
    parser.add_argument(
        "--max-states",
        type=whole_number,
        metavar="N",
        help="give up on a source after N positions (default: only memory is a limit)",
    )
    add_jobs_option(parser)


def run(arguments: Namespace) -> int:
    if arguments.par and arguments.shortest:
        raise UsageError("--par and --shortest ask for different lines: give one of them")
    question = Question(
        rules_of(arguments),
        arguments.par,
        arguments.shortest or arguments.seconds is not None,
        arguments.seconds,
        arguments.max_states,
        arguments.json,
    )
    asked = sources(arguments.sources, question.rules)
    # A number is far cheaper to send to a job than the position that it stands for.
    tasks = (one.deal if one.deal and one.name == str(one.deal) else one for one in asked)
    is_slow = question.par or question.shortest
    print_answers(
        question.answer,
        tasks if arguments.jobs > 1 else asked,
        count_sources(arguments.sources),
        arguments.jobs,
        batch_size=1 if is_slow else _QUICK_BATCH,
        gap="" if question.json else "\n",
    )
    return 0


def _as_json(source: NamedPosition, found: Analysis) -> str:
    return json.dumps(
        {
            "source": source.name,
            "deal": source.deal,
            "verdict": found.verdict,
            "moves": [move_as_json(*played) for played in source.position.playing(found.moves)],
            "lower_bound": found.lower_bound,
            "proven": found.proven,
            "states": found.states,
            "seconds": found.seconds,
        }
    )


def _as_record(source: NamedPosition, found: Analysis, rules: Rules) -> str:
    """Return the answer as a game record, which `verify` and the window can read."""
    length = f" in {len(found.moves)}" if found.verdict is Verdict.WINNABLE else ""
    if found.lower_bound is not None:
        length += (
            ", proven shortest" if found.proven else f", not proven: at least {found.lower_bound}"
        )
    summary = f"{found.verdict}{length} (states: {found.states:,}, seconds: {found.seconds:.4f})"
    if source.name == str(source.deal):
        lines = [f"#{source.deal} {summary}"]
    else:
        lines = [f"# {printable(source.name)}: {summary}", write_board(source.position).rstrip()]
    if found.moves:
        words = [write_move(*played) for played in source.position.playing(found.moves)]
        lines.append(write_format_line(rules))
        for first in range(0, len(words), _MOVES_A_LINE):
            lines.append(" ".join(words[first : first + _MOVES_A_LINE]))
    return "\n".join(lines)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < inf:
            return float(text)
    raise ArgumentTypeError(f"'{text}' is not a number of seconds above 0")
