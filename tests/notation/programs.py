"""Writers for the files of other FreeCell programs, and whole games to write with them."""

import random
from functools import cache
from itertools import islice, zip_longest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, SUIT_OF_FOUNDATION
from freecell_qt.notation.canonical import write_board
from freecell_qt.solver.analysis import solve
from tests.support.boards import STANDARD, careless_moves

RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"


@cache
def whole_game(number):
    """Return the moves of a won game of deal *number*, which begins with a few careless ones."""
    for careless in range(random.Random(number).randint(0, 8), -1, -1):
        opening = list(islice(careless_moves(deal(number), STANDARD, number), careless))
        moves = [move for move, _ in opening]
        rest = solve(opening[-1][1] if opening else deal(number), STANDARD).moves
        if rest and not any(move.source.is_foundation for move in (*moves, *rest)):
            return (*moves, *rest)
    raise AssertionError(f"deal {number} has no win without a take-back")


def positions_of(number):
    return (deal(number), *deal(number).along(whole_game(number)))


def tops(position, piles):
    return [position[pile][-1] if position[pile] else None for pile in piles]


def drawn(position, spell=repr, *, gap="", width=3, middle="", below=(), mirrored=False, sep=""):
    """Return the table as most programs draw it: cells and foundations, then the rows."""

    def line(cards):
        return sep.join((spell(card) if card else gap).rjust(width) for card in cards)

    left, right = tops(position, CELLS), tops(position, FOUNDATIONS)
    if mirrored:
        left, right = right, left
    rows = map(line, zip_longest(*(position[pile] for pile in COLUMNS)))
    return "\n".join([line(left) + middle + sep + line(right), *below, *rows]) + "\n"


def column_lines(position, spell):
    return [" ".join(map(spell, position[pile])) for pile in COLUMNS]


def as_patsolve(position, spell=repr):
    below = [filter(None, tops(position, piles)) for piles in (CELLS, FOUNDATIONS)]
    lines = [" ".join(map(spell, cards)) for cards in below]
    while lines and not lines[-1]:
        lines.pop()
    return "\n".join(column_lines(position, spell) + lines) + "\n"


def as_pysol(position, spell=repr):
    home = [f"{repr(card)[1]}-{repr(card)[0]}" for card in tops(position, FOUNDATIONS) if card]
    cells = [spell(card) if card else "-" for card in tops(position, CELLS)]
    headers = [" ".join(["Founds:", *home])] * bool(home) + [" ".join(["FC:", *cells])]
    return "\n".join(headers + column_lines(position, spell)) + "\n"


def as_solver_display(position):
    def line(cards):
        return " ".join((repr(card).replace("T", "10") if card else "").rjust(3) for card in cards)

    home = write_board(position).splitlines()[0].removeprefix("Foundations:").replace("T", "10")
    rows = map(line, zip_longest(*(position[pile] for pile in COLUMNS)))
    top = line(tops(position, CELLS)) + " " * 8 + home
    return "\n".join([top, "--- " * 4, "", "", " -- " * 8, *rows]) + "\n"


def as_solver_output(number, write=write_board, *, with_moves=False):
    def place(pile):
        if pile.is_foundation:
            return "the foundations"
        return f"stack {pile}" if pile.is_column else f"freecell {pile - CELLS[0]}"

    start, *positions = positions_of(number)
    parts = ["-=" * 11 + "-", write(start), "=" * 20]
    for (source, target, size), position in zip(whole_game(number), positions, strict=True):
        cards = f"{size} cards" if source.is_column and target.is_column else "a card"
        sentence = f"Move {cards} from {place(source)} to {place(target)}"
        parts += [sentence] * with_moves + [write(position), "=" * 20]
    return "\n\n".join([*parts, "This game is solveable.\n"])


def as_moves_by_card(number):
    lines = []
    for position, move in zip(positions_of(number), whole_game(number), strict=False):
        landing = position[move.target]
        if move.target.is_column:
            where = f"to {landing[-1]}" if landing else "to empty pile"
        else:
            where = "to temp" if move.target.is_cell else "out"
        lines.append(f"{position.cards_of(move)[0]} {where}\n")
    return "".join(lines)


def kpat_pile(pile):
    if pile.is_foundation:
        return f"target{SUIT_OF_FOUNDATION[pile].value}"
    return f"store{pile}" if pile.is_column else f"freecell{pile - CELLS[0]}"


def as_kpat(number, positions, current=None):
    """Return a saved game with one state for each of *positions*."""
    lines = ['<?xml version="1.0" encoding="UTF-8"?>']
    lines.append(f'<kpat-game game-type="freecell" deal-number="{number}">')
    current = len(positions) - 1 if current is None else current
    for index, position in enumerate(positions):
        lines.append('\t<state current="true">' if index == current else "\t<state>")
        for pile in (*FOUNDATIONS, *CELLS, *COLUMNS):
            before = positions[index - 1][pile] if index else ()
            if arrived := [card for card in position[pile] if card not in before]:
                depth = position[pile].index(arrived[0])
                lines.append(f'\t\t<move pile="{kpat_pile(pile)}" position="{depth}">')
                for card in arrived:
                    rank, suit = RANK_NAMES.split()[card.rank - 1], card.suit.name.lower()
                    lines.append(f'\t\t\t<card id="0" suit="{suit}" rank="{rank}"/>')
                lines.append("\t\t</move>")
        lines.append("\t</state>")
    return "\n".join([*lines, "</kpat-game>\n"])
