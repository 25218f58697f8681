"""Random positions and games, and writers for the forms in which players have them."""

import random
from itertools import zip_longest

from freecell_qt.engine.automation import Automation, Finish, SendHome, send_cards_home
from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import CELLS, COLUMNS, Position
from freecell_qt.engine.rules import Rules, RunLimit, legal_moves, seat_in_cells
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.export import write_record

SPELLINGS = {
    "plain": repr,
    "lower case": lambda card: repr(card).lower(),
    "digits": lambda card: repr(card).replace("T", "10").replace("A", "1"),
    "symbols": lambda card: repr(card)[0].replace("T", "10") + "♣♦♥♠"[card.suit],
    "outlined": lambda card: repr(card)[0] + "♧♢♡♤"[card.suit],
    "symbol first": lambda card: "♣♦♥♠"[card.suit] + repr(card)[0],
    "French": lambda card: "A23456789TVDR"[card.rank - 1].replace("T", "10") + "♣♦♥♠"[card.suit],
}

# A game can reach this position whether its lines are columns or rows.
AMBIGUOUS = """\
Foundations: H-9 C-T D-T S-9
Freecells: - - - -
KH QS JD KS QH
JC TH KD TS
JH KC QD
JS QC
"""


def random_position(seed):
    """Return any spread of the cards: often with empty columns, or shaped like rows."""
    chance = random.Random(seed)
    highest = chance.choice([0, 0, 2, 6, 13])
    home = {suit: chance.randint(highest // 2, highest) for suit in Suit}
    cards = [card for card in DECK if card.rank > home[card.suit]]
    chance.shuffle(cards)
    cells = [cards.pop() if cards and chance.random() < 0.4 else None for _ in CELLS]
    columns = [[] for _ in COLUMNS]
    in_use = chance.sample(columns, chance.choice([8, 8, 8, 7, 6, 5]))
    for card in cards:
        min(chance.choices(in_use, k=2), key=len).append(card)
    if chance.random() < 0.3:
        columns.sort(key=len, reverse=True)
    return Position.of(columns, cells, home)


def random_game(seed):
    """Return a game with every kind of action in it, under any rules and options."""
    chance = random.Random(seed)
    rules = Rules(chance.choice(list(RunLimit)), chance.randint(0, 4))
    board = seat_in_cells(random_position(seed), rules)
    game = Game(board, rules) if board and seed % 2 else Game.dealt(seed + 1, rules)
    automation = Automation(chance.choice(list(Finish)), chance.choice(list(SendHome)))
    for _ in range(chance.randint(0, 60)):
        if game.is_won:
            break
        moves, home = legal_moves(game.position, rules), send_cards_home(game.position)
        entries = [Entry(Action.AID), Entry(Action.RESTART)]
        entries += [Entry(Action.UNDO)] * 5 * game.can_undo
        entries += [Entry(Action.REDO)] * 20 * game.can_redo
        entries += [Entry(Action.HOME, home)] * 5 * bool(home)
        if moves:
            entries += [Entry(Action.MOVE, game.node.plan(chance.choice(moves), automation))] * 30
        game.record(chance.choice(entries))
    return game


def header(position, spell=repr, separator=" "):
    cells = (spell(position[cell][0]) if position[cell] else "-" for cell in CELLS)
    foundations = write_board(position).splitlines()[0].split()
    return [separator.join(foundations), separator.join(["Freecells:", *cells])]


def as_columns(position, spell=repr, separator=" ", label=":"):
    columns = [
        separator.join([*filter(None, [label.format(pile + 1)]), *map(spell, position[pile])])
        for pile in COLUMNS
    ]
    return "\n".join(header(position, spell, separator) + columns) + "\n"


def as_rows(position, spell=repr, separator=" ", gap="--", align=str, top=()):
    rows = zip_longest(*(map(spell, position[pile]) for pile in COLUMNS), fillvalue=gap)
    lines = [separator.join(map(align, row)).rstrip(" ") for row in (*top, *rows)]
    return "\n".join(header(position, spell) + lines) + "\n"


def flush_left(word):
    return word.ljust(3)


def flush_right(word):
    return word.rjust(3)


# These say which way their lines run, so they always read back.
CLEAR_FORMS = {
    "colons": as_columns,
    "colons and commas": lambda p, spell: as_columns(p, spell, ","),
    "colons and tabs": lambda p, spell: as_columns(p, spell, "\t"),
    "named columns": lambda p, spell: as_columns(p, spell, label="Column {}:"),
    "marked rows": lambda p, spell: as_rows(p, spell, top=[["--"] * 8]),
    "rows under dashes": lambda p, spell: as_rows(
        p, spell, gap="", align=flush_right, top=[["--"] * 8]
    ),
}

# These may leave a doubt, which must never end in a wrong position.
BARE_FORMS = {
    "bare columns": lambda p, spell: as_columns(p, spell, label=""),
    "numbered columns": lambda p, spell: as_columns(p, spell, label="{}."),
    "columns with semicolons": lambda p, spell: as_columns(p, spell, "; ", label=""),
    "columns with tabs": lambda p, spell: as_columns(p, spell, "\t", label=""),
    "rows with marks": as_rows,
    "rows with single dashes": lambda p, spell: as_rows(p, spell, gap="-"),
    "rows flush left": lambda p, spell: as_rows(p, spell, gap="", align=flush_left),
    "rows flush right": lambda p, spell: as_rows(p, spell, gap="", align=flush_right),
    "narrow rows": lambda p, _: as_rows(p, gap="  "),
    "narrow rows with 10": lambda p, _: as_rows(p, gap="  ").replace("T", "10"),
    "rows with padded commas": lambda p, spell: as_rows(p, spell, ", ", "", flush_right),
    "rows with tabs": lambda p, spell: as_rows(p, spell, "\t", ""),
    "rows with commas": lambda p, spell: as_rows(p, spell, ",", ""),
}

_SCRAPS = [
    *"\n\n\n  \t,;|:#-+()[].?0189ahvTKİſ²♠\0",
    *("--", "10", "3c 8h", "undo", "home", "-=-=-", "H-4", "FC:", "Foundations:", "Column 3:"),
    *("\n#617", "\nGame 5\n", "Row 1", "NumFcs=2", "\n:\n", "\n" + "-- " * 8 + "\n"),
]


def damaged_text(chance):
    """Return a board or a record with a few scraps put in, and pieces cut out."""
    seed = chance.randrange(10**6)
    if chance.random() < 0.2:
        text = write_record(random_game(seed))
    else:
        form = chance.choice([*CLEAR_FORMS.values(), *BARE_FORMS.values()])
        text = form(random_position(seed), chance.choice(list(SPELLINGS.values())))
    for _ in range(chance.randint(1, 4)):
        edges = [0, len(text), *(index for index, letter in enumerate(text) if letter.isspace())]
        at = chance.choice(edges) + chance.randint(0, 1)
        text = text[:at] + chance.choice(_SCRAPS) + text[at + chance.choice([0, 0, 0, 1, 20]) :]
    return text
