"""Each reason is checked against the lines that it speaks of, on the engine's own moves."""

import random
import re
from functools import cache
from typing import NamedTuple

import pytest

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.reasons import Fact, Kind
from freecell_qt.coach.study.steps import judge
from freecell_qt.engine.cards import Card
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Move, Pile, Position
from freecell_qt.engine.rules import Rules, legal_moves, play_all
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, solve
from freecell_qt.wording.cards import short_name
from freecell_qt.wording.study import heading_words, reason_words, shorter_words
from tests.support.boards import C1, C2, CLUBS, STANDARD, A, B, cards, endgame
from tests.support.studies import reviewed, small_deal


class Played(NamedTuple):
    position: Position
    cards: tuple
    source: Pile
    target: Pile
    landing: Card | None


def played(position, line):
    for move in line:
        landing = position[move.target][-1:] if move.target.is_column else ()
        yield Played(position, position.cards_of(move), *move[:2], *(landing or [None]))
        position = position.after(move)


def asides(card, line, *, riding=False):
    return [
        move
        for move in line
        if not move.target.is_foundation and card in move.cards[: None if riding else 1]
    ]


def turn_home(card, line):
    return [move.target.is_foundation and move.cards == (card,) for move in line].index(True)


@cache
def all_tries():
    """Return costly and losing moves from positions along the wins of small, tight deals."""
    crowded = endgame("TD KC QC", "9H 9D JH", "TH", "QH", "KH", "JD", "QD", "KD")
    rare = (
        Node(crowded, Rules(cell_count=0)).grow((Move(C1, CLUBS),)),
        Node(endgame("JS QS", cells="KS"), STANDARD).grow((Move(A, C2),)),
    )
    steps = [step for node in rare for step in judge(node, Knowledge(node.rules), Cancel())]
    for seed in range(24):
        rules = Rules(cell_count=seed % 3)
        start, knowledge = small_deal(random.Random(seed), rules, home_rank=5), Knowledge(rules)
        for position in start.along(solve(start, rules).moves)[:14:2]:
            parent = Node(position, rules)
            for move in {position.after(m).shape: m for m in legal_moves(position, rules)}.values():
                # With room to spare, nearly every costly move is a needless one.
                is_roomy = position[:8].count(()) > 1 or move.source.is_foundation
                if seed == 2 or not is_roomy:
                    *_, step = judge(parent.grow((move,)), knowledge, Cancel())
                    steps += [step] * bool(step.reason)
    return steps


def _first(steps, fact):
    return [step for step in steps if step.reason.fact is fact][:60]


def cases(*facts):
    """Yield each step with one of *facts*: its reason, its move, the better line, the line on."""
    steps = [step for step in all_tries() if step.reason.fact in facts]
    assert {step.reason.fact for step in steps} == set(facts)
    for step in [step for fact in facts for step in _first(steps, fact)]:
        before, rules = step.node.parent.position, step.node.rules
        assert play_all(before, rules, step.better).is_won
        assert step.loses or len(step.better) + step.cost == 1 + len(step.line)
        [move] = played(before, step.node.step)
        assert step.reason.card == move.cards[0]
        onward = list(played(step.node.position, step.line))
        yield step.reason, move, list(played(before, step.better)), onward


def test_twice_the_line_onward_moves_the_card_again_and_the_better_line_once():
    for reason, move, better, onward in cases(Fact.BLOCKS, Fact.STOPS):
        assert reason.kind is Kind.TWICE
        assert asides(reason.card, onward, riding=True)
        assert len(asides(reason.card, better)) == 1
        assert bool(reason.others) == (reason.fact is Fact.BLOCKS)
        for blocked in reason.others:
            assert blocked in move.position[move.target]
            assert turn_home(blocked, onward) < turn_home(reason.card, onward)


def test_needless_the_better_line_leaves_the_card_where_it_lay():
    facts = (Fact.GOES_HOME, Fact.STAYS, Fact.STAYS_ALONE, Fact.STAYS_IN_CELL, Fact.STAYS_HOME)
    for reason, move, better, _ in cases(*facts):
        assert reason.kind is Kind.NEEDLESS
        assert not asides(reason.card, better, riding=True)
        beneath = move.position[move.source][: -len(move.cards)]
        match reason.fact:
            case Fact.GOES_HOME:
                assert all(m.target.is_foundation for m in better[: turn_home(reason.card, better)])
            case Fact.STAYS:
                assert reason.others == beneath[-1:]
                assert turn_home(reason.card, better) < turn_home(beneath[-1], better)
            case Fact.STAYS_ALONE:
                assert move.source.is_column and not beneath
            case Fact.STAYS_IN_CELL:
                assert move.source.is_cell
            case Fact.STAYS_HOME:
                assert move.source.is_foundation


def test_split_the_better_line_carries_the_card_in_a_run_that_must_still_move():
    for reason, move, better, onward in cases(Fact.TOGETHER):
        head = reason.others[0]
        assert (reason.kind, reason.others[-1]) == (Kind.SPLIT, reason.card)
        assert set(reason.others) <= set(move.position[move.source])
        assert asides(reason.card, better, riding=True)[0].cards[0] == head != reason.card
        assert asides(head, onward, riding=True)


def test_room_the_step_took_what_the_better_line_uses():
    for reason, move, better, _ in cases(Fact.TAKES_CELL, Fact.TAKES_COLUMN, Fact.SHORTENS_RUNS):
        assert reason.kind is Kind.ROOM
        assert not move.position[move.target] and not move.target.is_foundation
        users = asides(reason.others[0], better)
        if reason.fact is Fact.SHORTENS_RUNS:
            assert reason.others in [user.cards for user in users if len(user.cards) > 1]
        else:
            assert move.target.is_cell == (reason.fact is Fact.TAKES_CELL)
            assert any(u.target.is_cell == move.target.is_cell and not u.landing for u in users)


def test_early_the_better_line_puts_a_card_on_the_one_that_went_home():
    for reason, move, better, _ in cases(Fact.GOES_EARLY):
        assert reason.kind is Kind.EARLY and move.target.is_foundation
        assert reason.card in [user.landing for user in asides(reason.others[0], better)]


def test_a_step_of_no_kind_may_still_have_a_true_sentence():
    for reason, move, better, _ in cases(Fact.TAKES_PLACE, Fact.COVERS):
        assert reason.kind is Kind.OTHER
        if reason.fact is Fact.COVERS:
            assert move.landing == reason.others[-1]
            assert reason.others in [user.cards for user in better]
        else:
            user, place = reason.others
            assert place == (move.landing or reason.card)
            assert place in [aside.landing for aside in asides(user, better)]


def test_loses_a_card_said_to_be_buried_is_uncovered_in_no_position_that_is_left():
    assert all(reason.kind is Kind.LOSES for reason, *_ in cases(Fact.BURIES))
    for step in (step for step in all_tries() if step.reason.fact is Fact.BURIES):
        reached, pending = set(), [step.node.position]
        while pending:
            if (here := pending.pop()).shape not in reached:
                reached.add(here.shape)
                assert step.reason.others not in [pile[-1:] for pile in here]
                pending += map(here.after, legal_moves(here, step.node.rules))


@pytest.mark.parametrize("spoken", [False, True])
def test_every_reason_has_whole_sentences(speak, spoken):
    for step in [step for fact in Fact for step in _first(all_tries(), fact)]:
        words = [tell(step, spoken=spoken) for tell in (heading_words, reason_words, shorter_words)]
        assert bool(words[1]) == (step.reason.fact is not Fact.NONE)
        words = list(filter(None, words))
        assert all(text[0].isupper() or text[0].isdigit() for text in words)
        assert not {"{", "%"} & set("".join(words)) and "None" not in "".join(words)
        assert bool(set("♣♦♥♠") & set("".join(words))) != spoken


def test_the_shorter_way_is_said_to_reach_only_a_card_under_the_one_that_it_moves(qapp):
    named = 0
    for step in all_tries()[::5]:
        if goal := shorter_words(step).partition(", to reach the ")[2].rstrip("."):
            line = played(step.node.parent.position, step.better)
            aside = next(move for move in line if not move.target.is_foundation)
            assert goal in map(short_name, aside.position[aside.source][: -len(aside.cards)])
            named += 1
    assert named


def test_only_a_played_game_says_when_the_card_had_to_move_again(qapp):
    start = endgame("TS KS QS", "JS KH", "QH")
    played_again = (Move(C1, C2), Move(C1, A), Move(C2, B))
    step = reviewed(Game.of_line(start, STANDARD, played_again)).steps[1]
    *_, tried = judge(step.node, Knowledge(STANDARD), Cancel())
    assert (step.reason.others, step.reason.again_at) == (cards("JS"), 3)
    assert reason_words(step).endswith("over the J♠, so you had to move it again at step 3.")
    assert reason_words(tried).endswith("over the J♠, so the best line from here moves it again.")


def test_a_card_that_covers_another_or_takes_room_is_told_by_what_the_better_line_does(speak):
    for step in _first(all_tries(), Fact.COVERS):
        assert re.search(r"still has to move|from going home", reason_words(step))
    for step in _first(all_tries(), Fact.SHORTENS_RUNS):
        assert "parked too, the shorter way would lack room for the " in reason_words(step)
    for step in _first(all_tries(), Fact.NONE):
        assert not reason_words(step) and shorter_words(step).startswith("Shorter: ")
