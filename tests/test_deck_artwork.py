"""The shipped cards are what the composer makes, Qt draws all of them, and they can be read."""

import re
from itertools import combinations
from xml.etree.ElementTree import fromstring, tostring

import pytest
from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from freecell_qt.wording.language import COURT_LETTERS
from tools.deck import cards, palette, sheet
from tools.deck.drawing import compose

FACES = [rank + suit for rank in "A23456789T" + "".join(COURT_LETTERS) for suit in "CDHS"]
FACES += [f"{face}-four" for face in FACES if face[1] in "CD"]
DECKS = ("standard", "large")

# All that the files may hold. Qt passes over much else in silence, so this lists what works.
ELEMENTS = {"svg", "g", "use", "path", "rect", "circle", "ellipse"}
NUMBERS = r"[-\d. ]+"
VALUES = {
    "d": r"[Mlqcz\d. -]+",
    "id|href": r"#?[\w-]+",
    "fill|stroke": r"none|#[0-9A-F]{6}",
    "transform": rf"((translate|rotate|scale|matrix)\({NUMBERS}\))+",
    "stroke-linejoin": "round",
    "viewBox|x|y|width|height|r|rx|ry|cx|cy|stroke-width|fill-opacity|stroke-opacity": NUMBERS,
}


@pytest.fixture(scope="module")
def shipped():
    paths = [*(cards.RESOURCES / "cards").rglob("*.svg"), cards.RESOURCES / cards.ICON]
    # Read as text, so that a checkout with Windows line ends compares equal too.
    return {path.relative_to(cards.RESOURCES).as_posix(): path.read_text("utf-8") for path in paths}


def render(svg, width):
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    assert renderer.isValid()
    box = renderer.viewBoxF()
    height = width * box.height() / box.width()
    image = QImage(width, round(height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(0, 0, width, height))
    return image


def index_rows(svg):
    """Return the top and bottom of the ink of a card's last group, which is its index."""
    root = fromstring(svg)
    root[:] = root.findall("{*}g")[-1:]
    for use in root.findall(".//{*}use"):  # A pip first drawn in the body is only referred to.
        use.tag = "g"
        use.append(fromstring(svg).find(f".//*[@id='{use.attrib.pop('href')[1:]}']"))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    image = render(tostring(root, encoding="unicode"), 112 * 4)
    rows = [y for y in range(image.height()) if bytes(image.constScanLine(y)).strip(b"\0")]
    return rows[0] / 4, (rows[-1] + 1) / 4


def test_shipped_files_are_what_the_composer_makes(shipped):
    made = dict(cards.files())
    stale = sorted(name for name in made | shipped if made.get(name) != shipped.get(name))
    assert not stale, "run `python -m tools.deck`"


def test_the_game_finds_every_file_at_its_size(shipped):
    sizes = {f"cards/{deck}/{face}.svg": "0 0 112 150" for deck in DECKS for face in FACES}
    sizes |= {f"cards/suit-{suit}.svg": "0 0 32 32" for suit in "CDHS"}
    sizes |= {"cards/back.svg": "0 0 112 150", "icons/freecell-qt.svg": "0 0 128 128"}
    assert {name: fromstring(svg).get("viewBox") for name, svg in shipped.items()} == sizes


def test_files_use_nothing_that_qt_ignores(shipped):
    for name, svg in shipped.items():
        elements = list(fromstring(svg).iter())
        ids = [f"#{element.get('id')}" for element in elements if element.get("id")]
        for element in elements:
            assert element.tag.rpartition("}")[2] in ELEMENTS, name
            assert "href" not in element.attrib or ids.count(element.get("href")) == 1, name
            for key, value in element.attrib.items():
                forms = [form for keys, form in VALUES.items() if re.fullmatch(keys, key)]
                assert forms and re.fullmatch(forms[0], value), (name, key, value)


def test_qt_draws_every_file_without_a_message(qapp, qtlog, shipped):
    for name, svg in shipped.items():
        image = render(svg, 112)
        assert image.pixelColor(0, 0).alpha() == 0, name
        assert image.pixelColor(image.rect().center()).alpha() == 255, name
    assert [record.message for record in qtlog.records] == []


@pytest.mark.parametrize(("deck", "strip", "height"), [("standard", 21, 16.5), ("large", 38, 26)])
def test_the_index_lies_within_the_strip(qapp, shipped, deck, strip, height):
    for face in FACES:
        top, bottom = index_rows(shipped[f"cards/{deck}/{face}.svg"])
        assert 2 <= top <= bottom - height and bottom <= strip, face


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("courts", ["JQK", "VDR", "BDK"])
def test_every_index_differs_in_the_narrowest_strip_of_the_smallest_card(
    qapp, shipped, deck, courts
):
    def inked(face):
        image = render(shipped[f"cards/{deck}/{face}.svg"], 62)
        columns = range(2, 25 if deck == "standard" else 60)  # Short of a court's panel.
        dark = {
            (x, y) for x in columns for y in range(1, 11) if image.pixelColor(x, y).green() < 128
        }
        return face, dark

    for suits in ("CS", "DH"):
        strips = [inked(rank + suit) for rank in "A23456789T" + courts for suit in suits]
        for (one, its_ink), (other, their_ink) in combinations(strips, 2):
            assert len(its_ink ^ their_ink) >= 6, (one, other)


def test_number_cards_show_as_many_pips_as_their_rank(qapp, shipped):
    for count, rank in enumerate("23456789T", start=2):
        image = render(shipped[f"cards/standard/{rank}D.svg"], 224)
        pips = 0
        for x in (62, 112, 162):
            column = "".join(" #"[image.pixelColor(x, y).green() < 128] for y in range(50, 250))
            pips += len(column.split())
        assert pips == count


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(
    ("face", "colour"),
    [("QC", "#1A1D24"), ("QD", "#C0182B"), ("QC-four", "#1D4E9E"), ("QD-four", "#B45309")],
)
def test_the_index_has_its_suits_colour(qapp, shipped, deck, face, colour):
    pip = (35, 11) if deck == "standard" else (78, 16)
    assert render(shipped[f"cards/{deck}/{face}.svg"], 112).pixelColor(*pip) == QColor(colour)


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ('<use href="#joker"/>', "no part #joker"),
        ('<wash d="M0 0L1 1" fill="puce"/>', "no colour puce"),
        ('<path d="M0 0l1 1"/>', "cannot read l1 1"),
        ('<taper d="M0 0L1 1"/>', "lacks the attribute 'w'"),
        ('<strands d="M0 0L1 1M0 0Q1 1 2 2" n="3" w="1"/>', "same commands"),
    ],
)
def test_a_mistake_in_a_part_is_named(markup, cause):
    with pytest.raises(ValueError, match=cause):
        compose(markup, "S", palette.COMMON["ink"])


def test_the_contact_sheet_is_small_enough_for_the_manual(qapp, tmp_path):
    path = tmp_path / "deck.png"
    sheet.draw(path, 1)
    assert QImage(str(path)).colorCount() > 100
    assert path.stat().st_size < 500_000
