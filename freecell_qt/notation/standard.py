"""Moves in standard notation, the source and then the destination, and the words that we add."""

import re

from freecell_qt.engine.cards import Suit
from freecell_qt.engine.game import Action
from freecell_qt.engine.position import (
    CELLS,
    COLUMNS,
    FOUNDATION_OF_SUIT,
    FOUNDATIONS,
    PILE_OF_LETTER,
    PILES,
    SUIT_OF_FOUNDATION,
    Move,
    Position,
)
from freecell_qt.engine.shortcuts import move_onto_card

SAME_STEP = "+"  # It marks a move that belongs to the same step as the move before it.
ACTION_OF_WORD = {action.value: action for action in Action if action is not Action.MOVE}

_MOVE = re.compile(r"\+?(?:[1-8]{2}v[1-9a-d]|[1-8a-d][1-8a-dfh]|h[cdhs][1-8a-d])")
UNBROKEN_MOVES = re.compile(rf"(?:(?:{_MOVE.pattern}|{'|'.join(ACTION_OF_WORD)})\s+)++")
_FOUNDATIONS = {suit.letter.lower(): FOUNDATION_OF_SUIT[suit] for suit in Suit}
_SENTENCE = re.compile(
    r"Move (?:a card|([1-9]|1[0-3]) cards?) from (stack [0-7]|freecell [0-3])"
    r" to (stack [0-7]|freecell [0-3]|the foundations)"
)
_NUMBERED_PILE = re.compile(r"(?:(?<=from )|(?<=to ))(stack |freecell )([0-9])\b")
_PLACES = (
    {f"stack {index}": pile.letter for index, pile in enumerate(COLUMNS)}
    | {f"freecell {index}": pile.letter for index, pile in enumerate(CELLS)}
    | {"the foundations": "h"}
)


def write_move(position: Position, move: Move) -> str:
    """Return *move*, about to be played in *position*, as `3a`, `18v5` or `hs3`.

    A move between columns into an empty one always has its count: without, the two dialects
    would move different numbers of cards.

    >>> from freecell_qt.engine.deals import deal
    >>> write_move(deal(617), Move(COLUMNS[2], CELLS[0]))
    '3a'
    """
    source, target, size = move
    if source.is_foundation:
        return f"h{SUIT_OF_FOUNDATION[source].letter.lower()}{target.letter}"
    needs_count = source.is_column and target.is_column and not position[target]
    return source.letter + target.letter + (f"v{size:x}" if needs_count else "")


def is_move(word: str) -> bool:
    """Return whether the lower-case *word* is a move, or an action such as `undo`."""
    return word in ACTION_OF_WORD or _MOVE.fullmatch(word) is not None


def read_move(word: str, position: Position, most_into_empty: int) -> Move:
    """Return the move, legal or not, that *word* stands for in *position*.

    With no count, a move into an empty column takes the run, up to *most_into_empty* cards.

    >>> from freecell_qt.engine.deals import deal
    >>> read_move("3a", deal(617), 1) == Move(COLUMNS[2], CELLS[0])
    True
    """
    word = word.removeprefix(SAME_STEP)
    if word[0] == "h":
        return Move(_FOUNDATIONS[word[1]], PILE_OF_LETTER[word[2]])
    source = PILE_OF_LETTER[word[0]]
    cards = position[source]
    if word[1] in "hf":
        return Move(source, FOUNDATION_OF_SUIT[cards[-1].suit] if cards else FOUNDATIONS[0])
    target = PILE_OF_LETTER[word[1]]
    if count := word[3:]:
        return Move(source, target, int(count, 16))
    if not cards or not target.is_column:
        return Move(source, target)
    if position[target]:
        return move_onto_card(position, source, target)
    return Move(source, target, min(position.run_length(source), most_into_empty))


def move_between(before: Position, after: Position) -> Move | None:
    """Return the one move, legal or not, that turns *before* into *after*, if there is one.

    A card is taken to stay in its cell, as a copied text may have lost the gaps between cells.
    """
    cells = [
        before[cell] if before[cell] in map(after.__getitem__, CELLS) else () for cell in CELLS
    ]
    for index, cell in enumerate(CELLS):
        if after[cell] and after[cell] not in cells and () in cells:
            cells[cells.index(()) if cells[index] else index] = after[cell]
    after = Position((*after[: CELLS[0]], *cells, *after[CELLS[-1] + 1 :]))
    growth = {pile: len(after[pile]) - len(before[pile]) for pile in PILES}
    source, target = min(PILES, key=growth.__getitem__), max(PILES, key=growth.__getitem__)
    move = Move(source, target, growth[target])
    return move if move.size and before.after(move) == after else None


def counted_from_zero(text: str) -> str:
    """Renumber the sentences of Freecell Solver's web page, which counts the piles from 1."""
    numbers = {f"{name}{digit}" for name, digit in _NUMBERED_PILE.findall(text)}
    if numbers <= _PLACES.keys() or any(number.endswith("0") for number in numbers):
        return text
    return _NUMBERED_PILE.sub(lambda pile: f"{pile[1]}{int(pile[2]) - 1}", text)


def move_in_sentence(text: str) -> str | None:
    """Return the move in a line that `fc-solve -m` gives to one move, in standard notation."""
    if text.startswith("Move: ") and _MOVE.fullmatch(move := text[6:].strip()):
        return move
    found = _SENTENCE.fullmatch(text.strip())
    if not found:
        return None
    count = f"v{int(found[1]):x}" if found[1] else ""
    return _PLACES[found[2]] + _PLACES[found[3]] + count
