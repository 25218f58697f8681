"""The study's sentences: what a step cost, why, and what was shorter.

With *spoken*, cards are named in full for a screen reader. Otherwise they are written as "3♥".
"""

from itertools import takewhile

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.hints import Purpose, explain
from freecell_qt.coach.lines import CardMove
from freecell_qt.coach.study.reasons import Explanation, Fact, Kind
from freecell_qt.coach.study.review import MOST_MOVES, Review
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.cards import Card
from freecell_qt.wording.cards import listed, sentence, the_card
from freecell_qt.wording.moves import card_move_words, place_words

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
    return sentence(words.format(move=card_move_words(move, spoken=spoken)))


def reason_words(step: Step, *, spoken: bool = False) -> str:
    """Return why *step* cost moves or lost the game, or nothing if it did neither."""
    reason = step.reason
    if reason is None:
        return ""
    others = [the_card(card, short=not spoken) for card in reason.others] or [""]
    return sentence(
        _reason_template(reason).format(
            card=the_card(reason.card, short=not spoken),
            others=listed(others),
            other=others[0],
            last=others[-1],
            step=reason.again_at,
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
        Fact.TAKES_CELL: translate("Study", "That free cell was needed for {other}."),
        Fact.TAKES_COLUMN: translate("Study", "That empty column was needed for {other}."),
        Fact.SHORTENS_RUNS: translate(
            "Study", "That room was needed to move {other} in a run of %n card(s).", "", size
        ),
        Fact.GOES_EARLY: translate(
            "Study", "{card} went home too soon: {other} needed to go on it."
        ),
        Fact.TAKES_PLACE: translate("Study", "{last} was needed as a place for {other}."),
        Fact.COVERS: translate("Study", "{card} is now in the way of {other}.")
        if size == 1
        else translate("Study", "{card} lengthens the run on {other}, which still has to move."),
        Fact.NONE: translate("Study", "No single card explains it: compare the two lines."),
        Fact.LOSES: translate("Study", "The game could be won before this move, but not after it."),
        Fact.BURIES: translate("Study", "After this, {other} can never be freed."),
    }[reason.fact]


def shorter_words(step: Step, *, spoken: bool = False) -> str:
    """Return how the better line begins, and what it does with the card of the reason."""
    reason, way = step.reason, step.before.way
    if reason is None or way is None:
        return ""
    going_home = len(list(takewhile(lambda move: not move.is_aside, way)))
    aside = next((move for move in way if move.is_aside), None)
    if aside is None:
        moves = translate("Study", "send all the cards home")
    elif going_home:
        moves = translate("Study", "send %n card(s) home, then {move}", "", going_home)
    else:
        moves = "{move}"
    moves = moves.format(move=card_move_words(aside, spoken=spoken) if aside else "")
    if aside and not reason.instead and (goal := _goal_of(step, going_home)):
        moves = translate("Study", "{moves}, to reach {goal}").format(
            moves=moves, goal=the_card(goal, short=not spoken)
        )
    if step.loses:
        return translate("Study", "To win: {moves}.").format(moves=moves)
    words = translate("Study", "Shorter: {moves}.").format(moves=moves)
    if reason.kind is Kind.TWICE and reason.instead:
        words += " " + _moves_once(reason.card, reason.instead, reason.instead == aside, spoken)
    elif reason.instead and reason.instead != aside:
        later = translate("Study", "Later, {move}.")
        words += " " + later.format(move=card_move_words(reason.instead, spoken=spoken))
    return words


def _goal_of(step: Step, first_aside: int) -> Card | None:
    """Return the card that the first aside of the better line digs for, in its own column."""
    assert step.node.parent
    before, line = step.node.parent.position, step.better
    position = (before, *before.along(line[:first_aside]))[-1]
    hint = explain(position, step.node.rules, line[first_aside:])
    return hint.plan.goal if hint.plan and hint.purpose is Purpose.DIGS else None


def _moves_once(card: Card, move: CardMove, is_told: bool, spoken: bool) -> str:
    if is_told:
        words = translate("Study", "{card} then takes one move, not two.")
    else:
        words = translate("Study", "{card} waits, and takes one move: {place}.")
    place = place_words(move.target, spoken=spoken)
    return sentence(words.format(card=the_card(card, short=not spoken), place=place))


def kind_name(kind: Kind) -> str:
    """Return a few words for a legend."""
    return {
        Kind.TWICE: translate("Study", "moved twice"),
        Kind.NEEDLESS: translate("Study", "need not move"),
        Kind.SPLIT: translate("Study", "runs split"),
        Kind.ROOM: translate("Study", "short of room"),
        Kind.EARLY: translate("Study", "home too soon"),
        Kind.LOSES: translate("Study", "lost the game"),
        Kind.OTHER: translate("Study", "other"),
    }[kind]


def summary_words(review: Review) -> str:
    """Return what kind of waste cost most, or nothing if none is known."""
    costs = {kind: cost for kind, cost in review.cost_by_kind.items() if kind is not Kind.OTHER}
    kind, most = next(iter(costs.items()), (None, 0))
    if review.undone > most:
        return translate("Study", "Undoing cost most: %n move(s).", "", review.undone)
    return {
        Kind.TWICE: translate("Study", "Moving a card twice cost most: %n move(s).", "", most),
        Kind.NEEDLESS: translate(
            "Study", "Moving cards that could have stayed cost most: %n move(s).", "", most
        ),
        Kind.SPLIT: translate("Study", "Splitting runs cost most: %n move(s).", "", most),
        Kind.ROOM: translate("Study", "Using up room cost most: %n move(s).", "", most),
        Kind.EARLY: translate(
            "Study", "Sending cards home too soon cost most: %n move(s).", "", most
        ),
        None: "",
    }[kind]


def too_long_words() -> str:
    return translate(
        "Study", "A game of more than %n move(s) is too long to review.", "", MOST_MOVES
    )
