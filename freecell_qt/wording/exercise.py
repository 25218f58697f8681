"""The words of an exercise: its goal, and the reason for each verdict."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.exercise.goals import (
    Exercise,
    Lies,
    Win,
)
from freecell_qt.coach.exercise.judge import Judgement, Why
from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.engine.cards import Card
from freecell_qt.engine.rules import spare_room
from freecell_qt.engine.tree import Node
from freecell_qt.wording.cards import listed, sentence, short_name, the_card
from freecell_qt.wording.ideas import saving_words
from freecell_qt.wording.study import reason_words
from freecell_qt.wording.ways import run_move_words

translate = QCoreApplication.translate


def _cards(cards: Iterable[Card]) -> str:
    return listed([the_card(card, short=True) for card in cards])


def task_heading(exercise: Exercise) -> str:
    if exercise.danger:
        return translate("Exercise", "Get past the losing move")
    if isinstance(exercise.goal, Win):
        if exercise.spare is None:
            return translate("Exercise", "Win from here")
        moves = exercise.spare + exercise.start.cards_left
        return translate("Exercise", "Win from here in %n move(s)", "", moves)
    if exercise.saving:
        return translate("Exercise", "Find the shorter way")
    return translate("Exercise", "Your goal")


def task_words(exercise: Exercise) -> str:
    """Return what happened here in the player's game, and what to aim for now."""
    if danger := exercise.danger:
        if exercise.is_own:
            words = translate(
                "Exercise", "Your move {move} lost here. Do this, and keep the game winnable:"
            )
        else:
            words = translate(
                "Exercise", "Here {move} would lose. Do this, and keep the game winnable:"
            )
        return words.format(move=run_move_words(danger))
    if saving := exercise.saving:
        if saving.wins:
            return translate("Exercise", "In your game it took %n move(s).", "", len(saving.played))
        return translate(
            "Exercise",
            "Bring the cards to these places, in %n move(s) fewer than in your game:",
            "",
            saving.saves,
        )
    return translate("Exercise", "Do this, and keep the game winnable:") * exercise.stays_winnable


def want_words(want: Lies) -> str:
    """Return "6♦ on 7♠", for a list of what the goal asks."""
    if isinstance(want.place, Card):
        words = translate("Exercise", "{card} on {other}")
        return words.format(card=short_name(want.card), other=short_name(want.place))
    return {
        Place.HOME: translate("Exercise", "{card} home"),
        Place.CELL: translate("Exercise", "{card} in a free cell"),
        Place.EMPTY_COLUMN: translate("Exercise", "{card} heads a column"),
    }[want.place].format(card=short_name(want.card))


def spare_words(left: int) -> str:
    if left > 0:
        return translate(
            "Exercise", "Besides sending cards home, you may make %n move(s).", "", left
        )
    return translate("Exercise", "No move to spare: each one must send a card home.")


def open_words(exercise: Exercise, judgement: Judgement) -> str:
    """Return what there is to say of a step that is neither right nor wrong: mostly nothing."""
    if judgement.why is Why.OTHER_WAY:
        return translate("Exercise", "That is not the way to this goal, but it is as short so far.")
    if judgement.why is Why.STILL_IN_DANGER and exercise.danger:
        words = translate(
            "Exercise", "Play on: {move} is not safe yet. Make more room, or move that card."
        )
        return words.format(move=run_move_words(exercise.danger))
    if judgement.why is Why.NOT_SETTLED:
        return translate("Exercise", "The solver could not judge that move. Play on.")
    return ""


def wrong_heading(exercise: Exercise, node: Node, judgement: Judgement) -> str:
    assert node.parent
    move = CardMove.of(node.parent.position, node.step[0])
    answer = card_moves(exercise.start, exercise.answer)
    earlier = card_moves(exercise.start, node.parent.moves())
    if judgement.why is Why.NO_PART:
        words = translate("Exercise", "{move} is not part of this")
    elif judgement.why is Why.LOSES:
        words = translate("Exercise", "{move} loses the game")
    elif move in answer and move not in earlier and all(each in answer for each in earlier):
        words = translate("Exercise", "{move} comes too soon")
    else:
        words = translate("Exercise", "{move} is not the way")
    return sentence(words.format(move=run_move_words(move)))


def wrong_words(exercise: Exercise, node: Node, judgement: Judgement) -> str:
    """Return why the goal cannot be met after the step that led to *node*."""
    why, cards, step = judgement.why, judgement.cards, judgement.step
    left = exercise.spare_left(node.position, len(node.moves())) or 0
    if why is Why.MUST_MOVE:
        return _count_words(exercise, node, judgement, left)
    if why is Why.LOSES:
        return _loss_words(node, judgement)
    if step and step.reason and step.reason.others:
        return reason_words(step)
    if why is Why.NO_WAY and not left:
        return translate(
            "Exercise", "The goal would take another move, and you have none to spare."
        )
    words = {
        Why.NO_PART: translate(
            "Exercise",
            "The goal leaves {card} where it was. Take the move back: it is no miss.",
        ),
        Why.TOO_MANY: translate("Exercise", "You had too few moves to spare for it."),
        Why.COVERS: translate("Exercise", "{card} now lies over {other}, which has to leave."),
        Why.HOME_TOO_SOON: translate("Exercise", "{card} is needed first, as a place for {other}."),
        Why.LAST_CELL: translate(
            "Exercise", "{card} took your last free cell, and what is left needs too many moves."
        ),
        Why.LAST_COLUMN: translate(
            "Exercise", "{card} took your last empty column, and what is left needs too many moves."
        ),
        Why.NO_WAY: translate(
            "Exercise", "Every way on from here needs more than your %n move(s) to spare.", "", left
        ),
    }[why]
    names = [the_card(card, short=True) for card in cards] or [""]
    return sentence(words.format(card=names[0], other=names[-1]))


def _count_words(exercise: Exercise, node: Node, judgement: Judgement, left: int) -> str:
    assert node.parent
    moved = node.parent.position.cards_of(node.step[0])[0]
    cards, first = judgement.cards, reason_words(judgement.step) if judgement.step else ""
    if moved in cards:
        first = translate("Exercise", "{card} will have to move again.")
    if isinstance(exercise.goal, Win):
        need = translate(
            "Exercise", "{cards} must still get off a lower card of the same suit.", "", len(cards)
        )
    else:
        need = translate("Exercise", "{cards} must still move.", "", len(cards))
    if left:
        have = translate("Exercise", "You have only %n move(s) to spare.", "", left)
    else:
        have = translate("Exercise", "You have no move to spare.")
    if cards == (moved,):
        need = ""
    parts = first.format(card=_cards([moved])), need.format(cards=_cards(cards))
    return " ".join(sentence(part) for part in (*parts, have) if part)


def _loss_words(node: Node, judgement: Judgement) -> str:
    step = judgement.step
    if step and step.reason and step.reason.others:
        return reason_words(step)
    words = reason_words(step) if step else ""
    if not any(spare_room(node.position, node.rules)):
        words += " " + translate("Exercise", "It leaves no free cell and no empty column.")
    return words.strip() or translate("Exercise", "Every way on from here gets stuck.")


def right_words(exercise: Exercise, node: Node, why: Why) -> str:
    """Return what the player's way, which ends at *node*, has achieved."""
    moves = node.moves()
    if exercise.saving and why is Why.OTHER_WAY:
        return translate(
            "Exercise", "You cleared the same cards in another way, which is proven to be as short."
        )
    if exercise.saving:
        saving = exercise.saving_by(moves)
        saves = saving.saves
        gain = translate("Exercise", "Your way is %n move(s) shorter.", "", saves)
        return f"{gain} {saving_words(saving)}"
    if isinstance(exercise.goal, Win):
        won = translate("Exercise", "You won in %n move(s).", "", len(moves))
        return f"{won} {_why_it_works(exercise)}".strip()
    return _why_it_works(exercise)


def answer_words(exercise: Exercise) -> str:
    """Return the moves of the answer that do not go home."""
    told = card_moves(exercise.start, exercise.answer)
    asides = [run_move_words(move) for move in told if move.is_aside]
    if not asides:
        return translate("Exercise", "Only send cards home.")
    return sentence(", ".join(asides)) + "."


def answer_reason(exercise: Exercise) -> str:
    if exercise.saving:
        return saving_words(exercise.saving)
    return _why_it_works(exercise)


def _why_it_works(exercise: Exercise) -> str:
    goal, trap, words = exercise.goal, exercise.trap, []
    if exercise.stays_winnable:
        words.append(translate("Exercise", "The goal is met, and the game can still be won."))
    if trap and trap.node.parent:
        move = run_move_words(CardMove.of(trap.node.parent.position, trap.node.step[0]))
        if trap.cost:
            was = translate(
                "Exercise", "The trap was {move}, which costs %n move(s).", "", trap.cost
            )
        else:
            was = translate("Exercise", "The trap was {move}, which loses.")
        words.append(was.format(move=move))
        if reason := reason_words(trap):  # It speaks of a move that was played.
            quoted = translate("Exercise", "The coach says of that move: “{reason}”")
            words.append(quoted.format(reason=reason))
    elif isinstance(goal, Win) and (forced := goal.must_move(exercise.start)):
        had_to = translate(
            "Exercise", "{cards} had to get off a lower card of the same suit.", "", len(forced)
        )
        words.append(sentence(had_to.format(cards=_cards(forced))))
        if len(forced) == exercise.spare:
            words.append(translate("Exercise", "No other move was needed."))
    return " ".join(words) or translate("Exercise", "The goal is met.")
