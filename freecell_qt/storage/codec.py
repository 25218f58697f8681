"""Boards, moves and days as the database spells them. Bad text raises `ValueError`."""

from datetime import date

from freecell_qt.engine.cards import CARD_OF_CODE, CODE_OF_CARD, DECK, RANK_LETTERS
from freecell_qt.engine.position import (
    FOUNDATION_OF_SUIT,
    PILE_OF_LETTER,
    SUIT_OF_FOUNDATION,
    Move,
    Moves,
    Position,
)
from freecell_qt.notation.canonical import write_board


def decode_board(text: str) -> Position:
    """Read exactly what `write_board` wrote. Anything else here is damage, not a dialect."""
    try:
        home, cells, *columns = (line.split()[1:] for line in text.splitlines())
        ranks = (RANK_LETTERS.find(foundation[-1]) + 1 for foundation in home)
        position = Position.of(
            ([CARD_OF_CODE[code] for code in column] for column in columns),
            map(CARD_OF_CODE.get, cells),
            dict(zip(SUIT_OF_FOUNDATION.values(), ranks, strict=True)),
        )
    except (KeyError, AttributeError) as error:
        raise ValueError("not a canonical board") from error
    if write_board(position) != text or tuple(sorted(sum(position, ()))) != DECK:
        raise ValueError("not a canonical board")
    return position


def encode_moves(position: Position, moves: Moves) -> str:
    """Spell a step played from *position* with its cards: `9S,8H:36 AC:3h`."""
    words = []
    for move in moves:
        cards = ",".join(CODE_OF_CARD[card] for card in position.cards_of(move))
        words.append(f"{cards}:{move.source.letter}{move.target.letter}")
        position = position.after(move)
    return " ".join(words)


def decode_moves(text: str) -> Moves:
    moves = []
    try:
        for word in text.split():
            cards, letters = word.split(":")
            home = FOUNDATION_OF_SUIT[CARD_OF_CODE[cards[:2]].suit]
            source, target = (home if c == "h" else PILE_OF_LETTER[c] for c in letters)
            moves.append(Move(source, target, cards.count(",") + 1))
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"not a list of moves: {text!r}") from error
    return tuple(moves)


def encode_day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def decode_day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None
