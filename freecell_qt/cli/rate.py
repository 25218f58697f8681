"""`freecell-qt rate`: how hard a deal is for a person."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from freecell_qt.cli.batch import add_jobs_option, print_answers
from freecell_qt.cli.options import add_rule_options, rules_of
from freecell_qt.cli.output import printable
from freecell_qt.cli.sources import NamedPosition, add_sources, count_sources, sources
from freecell_qt.coach.difficulty import rate
from freecell_qt.engine.rules import Rules


def configure(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_rule_options(parser)
    add_jobs_option(parser)


def run(arguments: Namespace) -> int:
    rules = rules_of(arguments)
    answer = partial(_as_json if arguments.json else _as_text, rules)
    total = count_sources(arguments.sources)
    print_answers(answer, sources(arguments.sources, rules), total, arguments.jobs)
    return 0


def _as_json(rules: Rules, source: NamedPosition) -> str:
    rating = rate(source.position, rules)
    return json.dumps(
        {
            "source": source.name,
            "deal": source.deal,
            "verdict": rating.verdict,
            "win_rate": rating.win_rate,
            "difficulty": rating.difficulty,
        }
    )


def _as_text(rules: Rules, source: NamedPosition) -> str:
    rating = rate(source.position, rules)
    level = rating.difficulty or rating.verdict
    return f"{printable(source.name)}: {level} (the simulated player wins {rating.win_rate:.0%})"
