import random
from itertools import islice, pairwise

import pytest

from freecell_qt.coach.lines import card_moves
from freecell_qt.coach.study.differences import Treatment
from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.reach import Answer, reach
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.review import review
from freecell_qt.coach.study.savings import Saving, best_savings
from freecell_qt.engine.cards import Suit
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import FOUNDATION_OF_SUIT, PILE_OF_LETTER, Move
from freecell_qt.engine.rules import Rules, RunLimit, legal_moves, play_all
from freecell_qt.solver.analysis import Cancel
from freecell_qt.wording.ideas import saving_name, saving_words
from tests.support.boards import C1, STANDARD, A, board, careless_moves, endgame
from tests.support.exercises import saving_of
from tests.support.studies import reviewed, small_deal, wandering_game


def game_of(start, moves, rules=STANDARD):
    """Each word is a move of one card. "hHa" takes the top heart back to the first cell."""
    line, position = [], start
    for word in moves.split():
        source = (
            FOUNDATION_OF_SUIT[Suit("CDHS".index(word[1]))]
            if len(word) > 2
            else PILE_OF_LETTER[word[0]]
        )
        home = FOUNDATION_OF_SUIT[position[source][-1].suit]
        line.append(Move(source, PILE_OF_LETTER.get(word[-1], home)))
        position = position.after(line[-1])
    return Game.of_line(start, rules, line)


def savings_of(game):
    return best_savings(game.node.path(), Cancel())


def distances(start, rules, most):
    """Return the positions within *most* moves, each with its distance, by trying every move."""
    found, rim = {start.shape: (start, 0)}, [start]
    for distance in range(1, most + 1):
        beyond = {p.shape: p for here in rim for p in map(here.after, legal_moves(here, rules))}
        rim = [there for shape, there in beyond.items() if shape not in found]
        found |= {there.shape: (there, distance) for there in rim}
    return list(found.values())


@pytest.mark.parametrize("seed", range(8))
def test_the_search_agrees_with_trying_every_move(seed):
    chance = random.Random(seed)
    rules = Rules(chance.choice(list(RunLimit)), chance.randint(1, 2))
    start = small_deal(chance, rules, home_rank=chance.choice((7, 9, 10)))
    *_, (_, start) = islice(careless_moves(start, rules, seed), 4)
    near = distances(start, rules, 4 if start.cards_left > 14 else 3)
    for goal, distance in chance.sample(near, min(60, len(near))):
        answer, moves = reach(start, goal, rules, distance + 2)
        assert (answer, len(moves)) == (Answer.YES, distance)
        assert play_all(start, rules, moves).shape == goal.shape
        assert reach(start, goal, rules, distance - 1).answer is Answer.NO


def test_the_search_knows_the_win_what_is_impossible_and_when_it_does_not_know():
    start = endgame("QS KS", "KH")
    assert [reach(start, None, STANDARD, n).answer for n in (3, 4)] == [Answer.NO, Answer.YES]
    assert reach(deal(1).after(Move(C1, A)), deal(1), STANDARD, 50).answer is Answer.NO
    assert reach(deal(-1), None, STANDARD, 200).answer is Answer.NO
    *_, (_, far) = islice(careless_moves(deal(1), STANDARD, 0), 6)
    assert reach(deal(1), far, STANDARD, 6, max_states=1).answer is Answer.UNKNOWN
    assert reach(deal(1), None, STANDARD, 200, max_states=0).answer is Answer.UNKNOWN


@pytest.mark.parametrize("seed", range(25))
def test_every_saving_of_a_random_game_replays_and_its_reason_can_be_counted(seed):
    game = wandering_game(random.Random(seed))
    path, savings = game.node.path(), savings_of(game)
    assert len(savings) <= 3
    assert all(first.end <= second.start for first, second in pairwise(savings))
    for saving in savings:
        reached = play_all(path[saving.start].position, game.rules, saving.better)
        assert reached.shape == path[saving.end].position.shape
        played = sum(len(node.step) for node in path[saving.start + 1 : saving.end + 1])
        assert saving.saves == played - len(saving.better) >= 1
        asides = sum(not move.target.is_foundation for move in saving.better)
        assert asides <= (8 if reached.is_won else 6)
        assert saving.why.gain >= 1 and "{" not in saving_words(saving)
        if saving.kind is Kind.NEEDLESS:
            told = card_moves(saving.position, saving.better)
            moved = {card for move in told if move.is_aside for card in move.cards}
            assert moved.isdisjoint(saving.why.cards)
    if not savings:
        assert not reviewed(game).cost_by_kind


@pytest.mark.parametrize(
    "start, moves, treatment, name, words",
    [
        (
            board("KS 7C 6D", "KH 7S"),
            "1a a3 32",
            Treatment.STOPS_LESS,
            "Move a card once",
            "In your game you moved the 6♦ aside more than once, and one move is enough: onto 7♠.",
        ),
        (
            board("KS 9H 8C", "KH TS"),
            "1a 12 a2",
            Treatment.RIDES,
            "Move a run whole",
            "In your game you had room to move the 9♥ and its run of 2 cards at once.",
        ),
        (
            board("KS 9H 8C"),
            "1a a1",
            Treatment.STAYS,
            "Leave a card where it is",
            "The 8♣ did not have to move: it ends where it began.",
        ),
        (
            board("KS AH"),
            "1h hHa",
            Treatment.STAYS_DOWN,
            "Keep a card to build on",
            "In your game you sent the A♥ home, only to take it back.",
        ),
        (
            board("KS 2H", "KH AS", "KC QD", home="AH"),
            "1h 2a hH4 a4",
            Treatment.HOLDS,
            "Keep a card to build on",
            "In your game you sent the 2♥ home early: left in play, it gives the A♠ a place."
            " That is 1 of the 2 moves saved.",
        ),
        (
            endgame("KS QS", "JS KH"),
            "1a 2h 2h ah 1h",
            Treatment.WAITS,
            "Finish without tidying",
            "The Q♠ did not have to move: it can wait for the J♠, and follow it home.",
        ),
    ],
)
def test_a_saving_is_named_and_explained(speak, start, moves, treatment, name, words):
    [saving] = savings_of(game_of(start, moves))
    assert (saving.why.treatment, saving_name(saving), saving_words(saving)) == (
        treatment,
        name,
        words,
    )


def test_a_reason_that_gains_more_than_the_saving_says_what_it_costs(speak):
    start = board("KS 7C 6D", "KH 7S", "TS 9H")
    saving = saving_of(start, "1a a4 4a a2", "12 3a a3").saving
    assert (saving.why.gain, saving.saves) == (3, 1)
    assert saving_words(saving).endswith("Other cards then take 2 more moves.")


def test_the_savings_come_before_the_proofs_and_are_not_looked_for_twice():
    game = wandering_game(random.Random(1))
    first = next(review(game.node, game.move_count, Knowledge(game.rules), Cancel()))
    assert first.savings == savings_of(game) != ()
    again = review(game.node, game.move_count, Knowledge(game.rules), Cancel(), savings=())
    assert {report.savings for report in again} == {()}


def test_a_line_that_saves_nothing_or_ends_elsewhere_is_no_saving():
    path = Game.of_line(deal(1), STANDARD, [Move(C1, A)]).node.path()
    for end, better in ((1, ()), (1, path[1].step), (2, ())):
        with pytest.raises(ValueError, match=r"stretch|shorter"):
            Saving.along(path, 0, end, better)
