"""Which files the deck has, and how each is laid out from the parts."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.deck import palette
from tools.deck.drawing import compose

RESOURCES = Path(__file__).parents[2] / "resources"
SUITS = "CDHS"
RANKS = "A23456789TJQK"
OTHER_COURTS = {"V": "J", "B": "J", "D": "Q", "R": "K"}  # As French and German write them.
ICON = "icons/freecell-qt.svg"

_COURTS = {"J": "jack", "Q": "queen", "K": "king"}

# Pips of the upper half, which are turned to make the lower, and then those that stand alone.
_LEFT, _MIDDLE, _RIGHT = 31, 56, 81
_TOP, _CENTRE = 40, 75
_CORNERS = [(_LEFT, _TOP), (_RIGHT, _TOP)]
_SIDES = [(_LEFT, _CENTRE), (_RIGHT, _CENTRE)]
_FOUR = [*_CORNERS, (_LEFT, 63.3), (_RIGHT, 63.3)]
_Places = Sequence[tuple[float, float]]
_PIPS: dict[str, tuple[_Places, _Places]] = {
    "2": ([(_MIDDLE, _TOP)], []),
    "3": ([(_MIDDLE, _TOP)], [(_MIDDLE, _CENTRE)]),
    "4": (_CORNERS, []),
    "5": (_CORNERS, [(_MIDDLE, _CENTRE)]),
    "6": (_CORNERS, _SIDES),
    "7": (_CORNERS, [*_SIDES, (_MIDDLE, 57.5)]),
    "8": ([*_CORNERS, (_MIDDLE, 57.5)], _SIDES),
    "9": (_FOUR, [(_MIDDLE, _CENTRE)]),
    "T": ([*_FOUR, (_MIDDLE, 51.7)], []),
}
_PIP_SCALES = {"2": 1.22, "3": 1.22, "7": 1.02, "8": 1.02, "9": 0.94, "T": 0.94}


def files() -> Iterator[tuple[str, str]]:
    """Yield the path under `resources` and the text of every file of the artwork."""
    for suit in SUITS:
        inks = {"": palette.TWO_COLOURS[suit]}
        if suit in palette.FOUR_COLOURS:
            inks["-four"] = palette.FOUR_COLOURS[suit]
        for letter in (*RANKS, *OTHER_COURTS):
            for suffix, ink in inks.items():
                for deck, layout in (("standard", _standard), ("large", _large)):
                    markup = _use("paper") + layout(letter)
                    yield f"cards/{deck}/{letter}{suit}{suffix}.svg", compose(markup, suit, ink)
        black = palette.COMMON["black"]
        yield f"cards/suit-{suit}.svg", compose(_use("bare-pip"), suit, black, "32 32")
    yield "cards/back.svg", compose(_use("paper") + _use("back"), "S", palette.COMMON["ink"])
    yield ICON, compose(_use("icon"), "S", palette.COMMON["ink"], "128 128")


def _standard(letter: str) -> str:
    rank = OTHER_COURTS.get(letter, letter)
    if rank in _COURTS:
        court = _COURTS[rank]
        figure = f'<g at="68 31">{_use(court)}{_use(f"{court}-arm")}</g>'
        body = _use("panel") + f"<turn>{_use(f'{court}-ground')}</turn>"
        body += _outlined(f"<turn>{figure}</turn>{_use(f'{court}-band')}") + _use("panel-edge")
    elif rank == "A":
        body = _use("ace-field") + _use("ace")
    else:
        body = _use("field") + _pips(rank)
    index = _use(f"rank-{letter}", "15 3") + _use("pip", "35 11.5 .74")
    return f'{body}<turn><g fill="suit" stroke="none">{index}</g></turn>'


def _pips(rank: str) -> str:
    scale = _PIP_SCALES.get(rank, 1.1)
    turned, alone = (
        "".join(_use("cut-pip", f"{x} {y} {scale}") for x, y in places) for places in _PIPS[rank]
    )
    return f"<turn>{turned}</turn>{alone}"


def _large(letter: str) -> str:
    rank = OTHER_COURTS.get(letter, letter)
    if rank in _COURTS:
        portrait = _outlined(_use(_COURTS[rank], "56 82.4 1.44"))
        body = _use("large-panel") + portrait + _use("large-edge")
    else:
        body = _use("large-field") + _use("inlaid-pip" if rank == "A" else "large-pip", "56 92")
    index = _use(f"rank-{letter}", "30 2.6 1.6") + _use("pip", "78 16.2 1.2")
    return f'{body}<g fill="suit" stroke="none">{index}</g>'


def _use(part: str, at: str = "") -> str:
    return f'<use href="#{part}" at="{at}"/>' if at else f'<use href="#{part}"/>'


def _outlined(markup: str) -> str:
    return f'<g stroke="line" stroke-width=".45" stroke-linejoin="round">{markup}</g>'
