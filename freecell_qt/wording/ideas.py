"""The name of each idea, and why the better way of a saving is shorter."""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.study.differences import Difference, Treatment
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.savings import Saving
from freecell_qt.engine.automation import finishing_moves
from freecell_qt.engine.cards import Card
from freecell_qt.wording.cards import listed, sentence, the_card
from freecell_qt.wording.moves import place_words

translate = QCoreApplication.translate

_MOST_NAMED = 4
_MOST_ASIDES_IN_A_FINISH = 2  # With more still to do, a player would not call it the finish.


def idea_name(kind: Kind) -> str:
    """Return the one name that the study, the statistics, practice and the lessons use."""
    return {
        Kind.TWICE: translate("Ideas", "Move a card once"),
        Kind.NEEDLESS: translate("Ideas", "Leave a card where it is"),
        Kind.SPLIT: translate("Ideas", "Move a run whole"),
        Kind.ROOM: translate("Ideas", "Keep room to move"),
        Kind.EARLY: translate("Ideas", "Keep a card to build on"),
        Kind.LOSES: translate("Ideas", "Keep a way out"),
        Kind.OTHER: translate("Ideas", "Find a better order"),
    }[kind]


def saving_name(saving: Saving) -> str:
    is_finish = saving.asides <= _MOST_ASIDES_IN_A_FINISH and (
        saving.wins or finishing_moves(saving.goal)
    )
    if saving.kind is Kind.NEEDLESS and is_finish:
        return translate("Ideas", "Finish without tidying")
    return idea_name(saving.kind)


def saving_words(saving: Saving, *, spoken: bool = False) -> str:
    """Return why the better way is shorter. If that gains less or more than it saves, say so."""
    why, move = saving.why, saving.why.move

    def name(card: Card) -> str:
        return the_card(card, short=not spoken)

    names = [name(card) for card in why.cards]
    if len(names) > _MOST_NAMED:
        more = len(names) - _MOST_NAMED + 1
        names[-more:] = [translate("Ideas", "%n other card(s)", "", more)]
    words = _template(why).format(
        cards=listed(names),
        card=name(move.card) if move else "",
        holder=name(move.target) if move and isinstance(move.target, Card) else "",
        place=place_words(move.target, spoken=spoken) if move else "",
        better=why.better,
    )
    if why.gain < saving.saves:
        part = translate("Ideas", "That is %n of the {saves} moves saved.", "", why.gain)
        words += " " + part.format(saves=saving.saves)
    elif extra := why.gain - saving.saves:
        words += " " + translate("Ideas", "Other cards then take %n more move(s).", "", extra)
    return sentence(words)


def _template(why: Difference) -> str:
    count, run = len(why.cards), len(why.move.cards) if why.move else 0
    if why.treatment is Treatment.WAITS and why.move:
        return translate(
            "Ideas", "{cards} did not have to move: it can wait for {card}, and follow it home."
        )
    if why.treatment is Treatment.STOPS_LESS and why.move:
        return translate(
            "Ideas",
            "In your game you moved {cards} aside more than once, and one move is enough: {place}.",
        )
    return {
        Treatment.STAYS: translate(
            "Ideas", "{cards} did not have to move: it/they end where it/they began.", "", count
        ),
        Treatment.WAITS: translate(
            "Ideas", "{cards} can go home from where it/they lie, with no detour.", "", count
        ),
        Treatment.STAYS_HOME: translate("Ideas", "{cards} could have stayed home.", "", count),
        Treatment.STAYS_DOWN: translate(
            "Ideas", "In your game you sent {cards} home, only to take it/them back.", "", count
        ),
        Treatment.RIDES: translate(
            "Ideas",
            "In your game you had room to move {card} and its run of %n card(s) at once.",
            "",
            run,
        ),
        Treatment.RIDES_WITH_ROOM: translate(
            "Ideas",
            "The shorter way moves {card} and its run of %n card(s) when there is room for it.",
            "",
            run,
        ),
        Treatment.RIDES_LATER: translate(
            "Ideas", "In the shorter way {card} takes {cards} along, in one move."
        ),
        Treatment.JOINS: translate(
            "Ideas", "Build the run before you move it: {card} then takes {cards} along."
        ),
        Treatment.STOPS_LESS: translate(
            "Ideas",
            "In your game you spent %n move(s) on {cards}, where {better} will do.",
            "",
            why.played,
        ),
        Treatment.HOLDS: translate(
            "Ideas",
            "In your game you sent {holder} home early: left in play, it gives {card} a place.",
        ),
    }[why.treatment]
