import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog

from freecell_qt.dialogs.importing import Sketch
from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, Move
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.export import write_record
from freecell_qt.notation.reader import read
from freecell_qt.preferences.options import Language
from freecell_qt.widgets.small_cards import PAPER
from tests.notation.programs import drawn
from tests.support.boards import endgame
from tests.support.games import played, stored_games
from tests.support.player import LEFT, PLAIN, wait_until, words_in

BOARD = endgame("QS KS", "KH", cells="KD KC")
AMBIGUOUS = "Foundations: H-J C-J D-J S-J\nKS QS\nKH QH\nKC QC\nKD QD\n"


def answer_file_dialog(player, path):
    player.type(str(path))
    player.keys("Return")
    wait_until(lambda: not player.window.import_export.is_reading)


def test_a_pasted_number_or_board_starts_a_game(launch):
    player = launch(1)
    player.paste(" #617\n")
    assert player.model.game.deal == 617
    player.paste(write_board(BOARD).lower())
    assert (player.position, player.window.windowTitle()) == (BOARD, "Own board – FreeCell Qt")


def test_a_board_with_more_cell_cards_than_cells_gets_all_four(launch):
    player = launch(1, cells=1)
    player.paste(write_board(BOARD))
    assert (player.position, player.model.rules) == (BOARD, Rules())
    assert "all four" in player.notice


def test_a_file_is_opened_or_dropped(launch, tmp_path):
    (tmp_path / "a.txt").write_text(write_board(BOARD), encoding="utf-16")
    (tmp_path / "b.txt").write_text("617")
    player = launch(1)
    player.keys("Ctrl+O")
    answer_file_dialog(player, tmp_path / "a.txt")
    assert player.position == BOARD

    data, point = QMimeData(), player.bare_table
    data.setUrls([QUrl.fromLocalFile(tmp_path / "b.txt")])
    for event in (
        QDragEnterEvent(QPointF(point), Qt.DropAction.CopyAction, data, LEFT, PLAIN),
        QDropEvent(QPointF(point), Qt.DropAction.CopyAction, data, LEFT, PLAIN),
    ):
        QApplication.sendEvent(player.window.windowHandle(), event)
    wait_until(lambda: player.model.game.deal == 617)


@pytest.mark.parametrize(
    "data", [b"", b"<b>dear diary</b>", bytes(6 * 2**20)], ids=["empty", "prose", "huge"]
)
def test_a_wrong_file_leaves_the_game_untouched(launch, tmp_path, data):
    (tmp_path / "wrong.txt").write_bytes(data)
    player = launch(1)
    player.type("1a")
    game = player.model.game
    player.keys("Ctrl+O")
    answer_file_dialog(player, tmp_path / "wrong.txt")
    assert ("the limit is 5 MB" if len(data) > 99 else "No deal number") in words_in(player.dialog)
    player.push("Close")
    assert (player.model.game, game.move_count) == (game, 1)


def test_pasted_text_can_be_corrected_in_place(launch):
    player = launch(1)
    player.paste(write_board(BOARD).replace("QS", "KH"))
    assert player.dialog.complaint.text() == (
        "Line 4: the king of hearts is there twice; the queen of spades is missing."
    )
    player.keys("Up", "Right", "Right", "Del", "Del")
    player.type("qs")
    player.push("Try again")
    assert player.position == BOARD


def sketched(player, code):
    """Count the sketches that show the card."""
    sketches = [each for each in player.dialog.findChildren(Sketch) if each.isVisible()]
    for sketch in sketches:
        picture = sketch.grab().toImage()
        assert PAPER.rgb() in set(picture.constBits().cast("I"))
    return sum(CARD_OF_CODE[code] in row for sketch in sketches for row in sketch.rows)


@pytest.mark.parametrize(("answer", "reading"), [("row", 0), ("column", 1)])
def test_two_readings_are_both_shown_and_the_player_picks(launch, answer, reading):
    player = launch(1)
    player.paste(AMBIGUOUS)
    assert sketched(player, "KS") == 2
    player.push(f"Each line is a {answer}")
    assert player.position == read(AMBIGUOUS).choices[reading].position


def test_the_question_shows_the_cells_and_the_foundations(launch):
    player = launch(1)
    player.paste(drawn(deal(4).after(Move(COLUMNS[3], CELLS[0]))))
    assert sketched(player, "AD") == 2
    player.push("The cells are top right")
    assert player.position.cards_left == 51


def test_a_skipped_line_that_names_a_card_is_mentioned(launch):
    player = launch(1)
    player.paste(write_board(deal(4)) + "Then 4S goes in a cell.")
    assert player.position == deal(4)
    assert "Line 11 names a card" in words_in(player.window.notice)


def test_a_record_opens_in_the_replay_and_is_not_stored(launch):
    player = launch(1)
    player.paste(write_record(played(2)) + "\n" + write_record(played(3)))
    player.keys("Down", "Return")
    assert player.table.position == deal(3)
    player.keys("End")
    assert player.table.position.is_won
    player.keys("Esc")
    assert (player.table.position, stored_games()) == (deal(1), [])


def test_an_illegal_move_is_named_with_its_reason(launch):
    player = launch(1)
    player.paste("#617\n1a 2a 3b 4c\n")
    assert player.notice.startswith(
        "Line 2: move 2 (2a) is illegal: that free cell already holds the jack of diamonds."
    )


@pytest.mark.parametrize(
    ("language", "reason"),
    [("en", ": the jack of diamonds must wait"), ("de", " Karo-Bube muss auf Karo-Ass warten")],
)
def test_a_cards_name_keeps_its_own_case_in_the_reason(launch, language, reason):
    player = launch(1, language=Language(language))
    player.paste("#617\n1h\n")
    assert reason in player.notice


def test_the_board_and_the_game_are_copied_and_saved(launch, tmp_path):
    player = launch(617)
    player.type("1a2b")
    player.keys("Ctrl+Z", "Ctrl+C")
    assert QGuiApplication.clipboard().text() == write_board(player.position)
    player.keys("Ctrl+Shift+C", "Ctrl+S")
    answer_file_dialog(player, tmp_path / "mine")
    text = (tmp_path / "mine.txt").read_text()
    assert text == QGuiApplication.clipboard().text()
    game = read(text).records[0].game
    assert (game.position, game.move_count) == (player.position, 3)


def test_a_failed_save_leaves_the_old_file_whole(launch, tmp_path, full_disk):
    (tmp_path / "old.txt").write_text("precious")
    player = launch(617)
    player.choose(player.window.commands.save_board)
    player.type(str(tmp_path / "old.txt"))
    player.dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # That question would block.
    with full_disk():
        player.keys("Return")
    assert "old.txt could not be saved" in words_in(player.dialog)
    assert (tmp_path / "old.txt").read_text() == "precious"
