"""The one look: its contrast, the size of its text, its small cards, and the room for a panel."""

from itertools import product

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible, QColor, QFont, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QListView, QMenu, QWidget

from freecell_qt.engine.cards import Suit
from freecell_qt.panels.table_frame import SidePanel
from freecell_qt.preferences.options import Language, TextSize, WindowTheme
from freecell_qt.table.colours import SHAPE_CONTRAST, TEXT_CONTRAST, Colours, contrast
from freecell_qt.widgets import theme
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em, make_look
from freecell_qt.widgets.small_cards import PAPER, sentence_size, suit_colour
from tests.support.player import turn_loop, wait_until
from tests.support.screens import SCREENS
from tools.deck import palette

CLOTHS = [QColor(*rgb).name() for rgb in product((0, 40, 85, 118, 160, 210, 255), repeat=3)]


def colours_in(widget):
    image = widget.grab().toImage()
    return {QColor(rgb).name().upper() for rgb in set(image.constBits().cast("I"))}


def test_contrast_is_that_of_wcag():
    assert contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert contrast(QColor("white"), QColor("#777777")) == pytest.approx(4.48, abs=0.005)


@pytest.mark.parametrize("is_dark", [True, False])
def test_text_meets_level_aa_on_any_cloth(is_dark):
    for cloth in CLOTHS:
        look = make_look(cloth, is_dark=is_dark)
        inks = look.text, look.quiet, look.accent, look.good, look.bad
        pairs = [
            *product(inks, (look.window, look.box, look.field, look.hover)),
            (look.text, look.line),
            (look.on_gold, look.gold),
            (Colours(cloth).ink, look.cloth),
        ]
        assert min(contrast(*pair) for pair in pairs) >= TEXT_CONTRAST, cloth
        assert min(contrast(look.edge, each) for each in (look.window, look.box)) >= SHAPE_CONTRAST


@pytest.mark.parametrize("four_colours", [False, True])
def test_small_cards_have_the_colours_of_the_deck(four_colours):
    deck = palette.TWO_COLOURS | (palette.FOUR_COLOURS if four_colours else {})
    for suit in Suit:
        colour = suit_colour(suit, four_colours=four_colours)
        assert colour == QColor(deck[suit.letter])
        assert contrast(colour, PAPER) >= TEXT_CONTRAST


def test_the_text_size_reaches_every_widget_at_once(launch):
    player = launch(617)
    player.hint()
    player.keys("Ctrl+,")
    player.control("text_size")

    def sizes():
        turn_loop()
        # Short of room, the win panel gives its headings a smaller kind of the same scale.
        panel = player.window.win_panel
        widgets = [w for w in player.window.findChildren(QWidget) if not panel.isAncestorOf(w)]
        for widget in widgets:
            widget.ensurePolished()
        return {widget: widget.font().pointSizeF() for widget in widgets}

    normal, icon = sizes(), player.window.commands.tool_bar.iconSize().width()
    assert any(isinstance(widget, QMenu) for widget in normal)
    for name, factor in (("Large", 1.25), ("Largest", 1.5), ("Normal", 1)):
        segment = next(b for b in player.control("text_size").buttons if b.text() == name)
        segment.click()
        for widget, size in sizes().items():
            assert size / normal[widget] == pytest.approx(factor, abs=0.05), widget
        grown = player.window.commands.tool_bar.iconSize().width()
        assert grown / icon == pytest.approx(factor, abs=0.05)
        assert player.window.status.height() >= player.window.status.fontMetrics().height()


def test_larger_text_never_pushes_a_menu_out_of_its_bar(launch):
    player = launch(1, language=Language("fr"), size=(1366, 768))
    for size in TextSize:
        player.prefer(text_size=size)
        turn_loop()
        assert not player.window.findChild(QWidget, "qt_menubar_ext_button").isVisible()


def test_the_rows_of_a_list_do_not_overlap(launch):
    player = SCREENS["many_records"](launch)
    topics = player.dialog.findChild(QListView)
    first, second = (topics.visualRect(topics.model().index(row, 0)) for row in (0, 1))
    assert first.bottom() < second.top()


def test_the_text_size_comes_on_top_of_the_systems(dressed_application, monkeypatch):
    large = QFont()
    large.setPixelSize(20)
    monkeypatch.setattr(theme, "_system_font", lambda: large)
    assert [theme.text_pixels(size, QSize(1366, 768)) for size in TextSize] == [20, 25, 30]


def test_the_dark_theme_follows_the_cloth_and_the_light_one_is_paper(launch):
    player = launch(1, window_theme=WindowTheme.DARK, table_colour="#1c3c5e")
    for bar in (player.window.menuBar(), player.window.status):
        player.prefer(window_theme=WindowTheme.DARK)
        dark = bar.grab().toImage().pixelColor(1, 1)
        assert dark.hue() == pytest.approx(QColor("#1c3c5e").hue(), abs=3)
        player.prefer(window_theme=WindowTheme.LIGHT)
        assert bar.grab().toImage().pixelColor(1, 1).lightness() > 220 > 60 > dark.lightness()


def test_cards_in_a_sentence_are_drawn_in_their_colours_and_follow_the_preferences(launch):
    player = launch(1, text_size=TextSize.LARGE)
    player.window.notice.say("Put the 10♣ on the J♦.", stays=True)
    words = player.window.notice.findChild(QLabel)
    assert {"#FCFAF5", "#1A1D24", "#C0182B"} <= colours_in(words)
    before = QLabel.text(words)
    player.prefer(four_colours=True)
    assert set(palette.FOUR_COLOURS.values()) <= colours_in(words)
    assert "#C0182B" not in colours_in(words)
    player.prefer(four_colours=False, text_size=TextSize.NORMAL)
    assert QLabel.text(words) != before
    player.prefer(text_size=TextSize.LARGE)
    assert QLabel.text(words) == before


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        (Language.ENGLISH, "the 10♠, the K♥", "the 10 of spades, the king of hearts"),
        (
            Language("fr"),
            "l’A♥ sur le V♠, D♦",
            "l’as de cœur sur le valet de pique, dame de carreau",
        ),
        (Language.ENGLISH, "<b>3♥</b> &amp; 210♠", "<b>3 of hearts</b> &amp; 210♠"),
        (Language.ENGLISH, "<img src=x> &amp;", "<img src=x> &amp;"),
    ],
)
def test_a_label_keeps_its_text_plain_and_says_its_cards_in_words(launch, language, text, said):
    launch(1, language=language)
    made = label("2♣")
    made.setText(text)
    assert made.text() == text
    assert QAccessible.queryAccessibleInterface(made).text(QAccessible.Text.Name) == said
    if said.startswith("<b>"):
        shown = QTextDocumentFragment.fromHtml(QLabel.text(made)).toPlainText()
        assert shown == "<b>\N{OBJECT REPLACEMENT CHARACTER}</b> &amp; 210♠"


def test_a_full_stop_never_wraps_away_from_its_card(launch):
    font = launch(1).window.font()
    card, sentence = (sentence_size(text, font) for text in ("Play the 9♦", "Play the 9♦."))
    assert sentence.width() > card.width()
    wrapped = sentence_size("Play the 9♦.", font, card.width() + 1)
    assert wrapped.height() > card.height()
    assert wrapped.width() < card.width()  # The card has gone down with its full stop.


def test_the_text_follows_a_dragged_edge_once_it_rests_and_a_jump_at_once(launch):
    player = launch(1, size=(1140, 700))
    small = em(1)
    player.window.resize(1160, 700)
    assert em(1) == small
    wait_until(lambda: em(1) > small)
    player.window.resize(1000, 700)
    assert em(1) == small


def test_the_columns_of_the_games_follow_the_size_of_the_text(launch):
    player = SCREENS["statistics_1"](launch)
    games = player.dialog.games.list
    before = games.columnWidth(0)
    player.prefer(text_size=TextSize.LARGEST)
    wait_until(lambda: games.columnWidth(0) > 1.3 * before, seconds=5)


def test_a_flow_wraps_and_skips_what_is_hidden(dressed_application):
    holder, parts = QWidget(), [QWidget() for _ in range(4)]
    for part in parts:
        part.setFixedSize(40, 10)
    holder.setLayout(Flow(*parts, align="right"))
    holder.layout().setSpacing(8)
    parts[1].hide()
    holder.resize(100, holder.heightForWidth(100))
    holder.grab()
    assert holder.height() == 28
    assert [parts[n].pos().toTuple() for n in (0, 2, 3)] == [(12, 0), (60, 0), (60, 18)]


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
def test_a_panel_leaves_small_cards_three_quarters_of_their_width(launch, text_size):
    player = launch(1, text_size=text_size)
    player.window.banner.hide()
    frame, panel = player.view.parentWidget(), SidePanel()
    panel.footer = QWidget()
    for size in ((640, 480), (800, 600), (700, 1000), (1024, 600), (1366, 768), (1920, 1080)):
        frame.set_panel(None)
        player.window.resize(*size)
        turn_loop()
        whole = player.table.layout.card.width()
        frame.set_panel(panel)
        turn_loop()
        assert player.table.layout.card.width() >= min(0.75 * whole, 60), size
        assert panel.isVisible()
        assert not panel.geometry().intersects(player.view.geometry())
        assert min(panel.width(), panel.height()) >= 110
    assert panel.height() == frame.height()
    assert panel.footer.isVisible()
