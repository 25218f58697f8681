"""The study's sentences: what a step cost, why, and what was shorter.

With *spoken*, cards are named in full for a screen reader. Otherwise they are written as "3♥".
"""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.hints import Purpose, explain
from freecell_qt.coach.lines import CardMove, card_moves
from freecell_qt.coach.study.leads import Lead
from freecell_qt.coach.study.reasons import Explanation, Fact, Kind, obstacle_to
from freecell_qt.coach.study.review import MOST_MOVES
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.cards import Card
from freecell_qt.wording.cards import listed, sentence, the_card
from freecell_qt.wording.moves import place_words
from freecell_qt.wording.ways import line_words, run_move_words

translate = QCoreApplication.translate


def heading_words(step: Step, *, spoken: bool = False) -> str:
    """Return "3♥ onto 4♠ cost 1 move". A cost that is not proven is "about" so many."""
    assert step.node.parent
    if step.loses:
        words = translate("Study", "{move} lost the game")
    elif step.cost is None:
        words = "{move}"
    elif step.cost and step.is_cost_proven:
        words = translate("Study", "{move} cost %n move(s)", "", step.cost)
    elif step.cost:
        words = translate("Study", "{move} cost about %n move(s)", "", step.cost)
    elif step.is_cost_proven:
        words = translate("Study", "{move} cost nothing")
    else:
        words = translate("Study", "{move} seems to cost nothing")
    move = CardMove.of(step.node.parent.position, step.node.step[0])
    return sentence(words.format(move=run_move_words(move, spoken=spoken)))


def reason_words(step: Step, *, spoken: bool = False) -> str:
    """Return why *step* cost moves or lost the game, or nothing if no one fact says why.

    A reason that accounts for only a part of the cost says so.
    """
    reason, cost = step.reason, step.cost or 0
    if reason is None or reason.fact is Fact.NONE:
        return ""
    words = _fact_words(reason, spoken)
    win = step.before.way if reason.fact is Fact.LOSES else None
    if win and (obstacle := obstacle_to(step.node, list(win))):
        words += " " + _fact_words(obstacle, spoken, loses=True)
    elif reason.explains and reason.explains < cost:
        part = translate("Study", "That explains only %n of the {cost}.", "", reason.explains)
        words += " " + part.format(cost=cost)
    elif cost > 1 and reason.kind is Kind.NEEDLESS and reason.fact is not Fact.STAYS_HOME:
        words += " " + translate("Study", "Now it has to move again, too.")
    elif cost > 1 and not reason.explains:
        words += " " + translate("Study", "That may explain only a part of the cost.")
    return words


def deep_words(step: Step) -> str:
    moves = step.before.needed or 0
    return translate(
        "Study",
        "A deep cost: it shows only over the next %n move(s), too far to foresee.",
        "",
        moves,
    )


def _fact_words(reason: Explanation, spoken: bool, *, loses: bool = False) -> str:
    others = [the_card(card, short=not spoken) for card in reason.others] or [""]
    way = translate("Study", "the way to win") if loses else translate("Study", "the shorter way")
    return sentence(
        _reason_template(reason).format(
            card=the_card(reason.card, short=not spoken),
            others=listed(others),
            other=others[0],
            last=others[-1],
            step=reason.again_at,
            way=way,
            place=place_words(reason.instead.target, spoken=spoken) if reason.instead else "",
        )
    )


def _reason_template(reason: Explanation) -> str:
    size = len(reason.others)
    if reason.again_at is None:
        blocks = translate(
            "Study", "{card} now lies over {others}, so the best line from here moves it again."
        )
        stops = translate(
            "Study", "{card} only stops there: the best line from here moves it again."
        )
    else:
        blocks = translate(
            "Study", "{card} now lies over {others}, so you had to move it again at step {step}."
        )
        stops = translate("Study", "{card} only stopped there: you moved it again at step {step}.")
    if size > 1:
        covers = translate("Study", "{card} lengthens the run on {other}, which still has to move.")
    elif reason.instead and reason.instead.is_aside:
        covers = translate("Study", "{card} covers {other}, which still has to move {place}.")
    else:
        covers = translate("Study", "{card} now keeps {other} from going home.")
    return {
        Fact.BLOCKS: blocks,
        Fact.STOPS: stops,
        Fact.GOES_HOME: translate("Study", "{card} could have gone home with no detour."),
        Fact.STAYS: translate(
            "Study", "{card} could have stayed: it can go home before {other} is needed."
        ),
        Fact.STAYS_ALONE: translate("Study", "{card} was in no card’s way, and could have stayed."),
        Fact.STAYS_IN_CELL: translate(
            "Study", "{card} could have waited in its free cell, and gone home from there."
        ),
        Fact.STAYS_HOME: translate("Study", "{card} could have stayed on its foundation."),
        Fact.TOGETHER: translate(
            "Study", "This splits a run: {other} could have taken {card} along in one move."
        ),
        Fact.TAKES_CELL: translate(
            "Study", "With {card} in a free cell too, {way} would have none left for {other}."
        ),
        Fact.TAKES_COLUMN: translate(
            "Study", "With {card} there, {way} would have no empty column left for {other}."
        ),
        Fact.SHORTENS_RUNS: translate(
            "Study",
            "With {card} parked too, {way} would lack room for {other} and its run of %n card(s).",
            "",
            size,
        ),
        Fact.GOES_EARLY: translate(
            "Study", "{card} went home too soon: {other} needed to go on it."
        ),
        Fact.TAKES_PLACE: translate(
            "Study", "{way} puts {other} on {last}, and this move takes that place away."
        ),
        Fact.COVERS: covers,
        Fact.LOSES: translate("Study", "The game could be won before this move, but not after it."),
        Fact.BURIES: translate("Study", "After this, {other} can never be freed."),
    }[reason.fact]


def shorter_words(step: Step, *, spoken: bool = False, is_deep: bool = False) -> str:
    """Return how the better line begins, and what it gains or does with the card of the reason."""
    reason, lead, before = step.reason, step.lead, step.node.parent
    if reason is None or lead is None or before is None:
        return ""
    told = card_moves(before.position, lead.moves)
    if step.loses:
        return translate("Study", "To win: {moves}.").format(moves=line_words(told, spoken=spoken))
    shorter = translate("Study", "Shorter: {moves}.")
    explained = 1 if is_deep else 0 if reason.fact is Fact.NONE else reason.explains or 1
    if (step.cost or 0) > explained:
        moves = shorter.format(moves=line_words(told, spoken=spoken))
        return f"{moves} {lead_words(lead)}".strip()
    asides = [turn for turn, move in enumerate(told) if move.is_aside]
    if reason.fact is Fact.GOES_HOME and asides:
        told, asides = told[: asides[0]], []
    told = told[: asides[0] + 1] if asides else told
    moves = line_words(told, spoken=spoken)
    instead = None if is_deep else reason.instead
    if asides and not instead and (goal := _goal_of(step, asides[0])):
        moves = translate("Study", "{moves}, to reach {goal}").format(
            moves=moves, goal=the_card(goal, short=not spoken)
        )
    words = shorter.format(moves=moves)
    if instead and reason.kind is Kind.TWICE:
        words += " " + _moves_once(reason.card, instead, instead in told, spoken)
    elif instead and instead not in told and reason.kind is not Kind.OTHER:
        later = translate("Study", "Later, {move}.")
        words += " " + later.format(move=run_move_words(instead, spoken=spoken))
    return words


def lead_words(lead: Lead) -> str:
    """Return the room by which the better line is ahead, or nothing if it is not."""
    gains = (
        (lead.columns, translate("Study", "%n empty column(s)", "", lead.columns)),
        (lead.cells, translate("Study", "%n free cell(s)", "", lead.cells)),
        (lead.home, translate("Study", "%n card(s) at home", "", lead.home)),
    )
    if not lead.is_ahead:
        return ""
    words = translate("Study", "By then it is ahead by {gains}.")
    return words.format(gains=listed([name for count, name in gains if count]))


def _goal_of(step: Step, first_aside: int) -> Card | None:
    """Return the card that the first aside of the better line digs for, in its own column."""
    assert step.node.parent
    before, line = step.node.parent.position, step.better
    position = (before, *before.along(line[:first_aside]))[-1]
    hint = explain(position, step.node.rules, line[first_aside:])
    if hint.purpose is Purpose.DIGS and hint.plan:
        return hint.plan.goal
    return hint.helped if hint.purpose is Purpose.DIGS_FOR_LATER else None


def _moves_once(card: Card, move: CardMove, is_told: bool, spoken: bool) -> str:
    if is_told:
        words = translate("Study", "{card} then moves only once before it goes home.")
    else:
        words = translate("Study", "{card} waits, and later moves only once: {place}.")
    place = place_words(move.target, spoken=spoken)
    return sentence(words.format(card=the_card(card, short=not spoken), place=place))


def too_long_words() -> str:
    return translate(
        "Study", "A game of more than %n move(s) is too long to review.", "", MOST_MOVES
    )
