"""Short questions and messages. None of them blocks: the answer comes to a callback."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QWidget

from freecell_qt.widgets import labels
from freecell_qt.widgets.dialog import Dialog, resize_within_screen
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import Choice, button, fill, row

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog

translate = QCoreApplication.translate
_WIDTH = 440
P = ParamSpec("P")
D = TypeVar("D", bound=Dialog)


class Prompter:
    """Opens dialogs over the main window, so that a controller need not be given the window."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.tell = partial(tell, window)
        self.ask = partial(ask, window)
        self.offer = partial(offer, window)
        self.choose_file = partial(choose_file, window)

    def open(
        self, kind: Callable[Concatenate[QWidget, P], D], *args: P.args, **kwargs: P.kwargs
    ) -> D:
        """Open the dialog that `kind(parent, ...)` makes, and return it."""
        dialog = kind(self._window, *args, **kwargs)
        dialog.open()
        return dialog


def _box(parent: QWidget | None, heading: str, text: str) -> Dialog:
    box = Dialog(parent, QSize(_WIDTH, 0))
    box.setWindowTitle("FreeCell Qt")
    box.setAccessibleDescription(f"{heading} {text}")
    words = labels.label(text)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    fill(box.body, labels.heading(heading), words)
    return box


def tell(parent: QWidget | None, heading: str, text: str) -> Dialog:
    box = _box(parent, heading, text)
    box.body.addLayout(row(None, box.close_button(primary=True)))
    box.open()
    return box


def ask(
    parent: QWidget,
    question: tuple[str, str],
    answers: tuple[str, str],
    proceed: Callable[[], object],
    stop_asking: Callable[[], object] | None = None,
) -> None:
    """Ask *question*, a heading and a text. The *answers* are to go ahead, and not to."""
    from PySide6.QtWidgets import QCheckBox  # The start has no use for it.

    box = _box(parent, *question)
    never = QCheckBox(translate("Prompts", "Do not ask again"), box)
    never.setHidden(stop_asking is None)
    # Enter says yes only to what is harmless enough that the question can be switched off.
    yes = button(answers[0], box.accept, primary=bool(stop_asking))
    no = button(answers[1], box.reject, primary=not stop_asking)
    fill(box.body, never, Flow(no, yes, align="right"))
    (yes if stop_asking else no).setFocus()

    def go_ahead() -> None:
        if stop_asking and never.isChecked():
            stop_asking()
        proceed()

    box.accepted.connect(go_ahead)
    box.open()


def offer(parent: QWidget, heading: str, text: str, choices: Sequence[Choice]) -> None:
    """Offer several ways to go ahead, of which Enter takes the last, and one to go back."""
    box = _box(parent, heading, text)
    ways = [
        button(words, box.accept, primary=(words, act) == choices[-1]) for words, act in choices
    ]
    for way, (_, act) in zip(ways, choices, strict=True):
        way.clicked.connect(lambda _checked=False, act=act: act())
    back = button(translate("Prompts", "Keep playing"), box.reject)
    box.body.addLayout(Flow(back, *ways, align="right"))
    ways[-1].setFocus()
    box.open()


def choose_file(
    parent: QWidget, title: str, kinds: str, use: Callable[[str], object], save_as: str = ""
) -> "QFileDialog":
    """Let the player pick a file to open, or one to save with the suggested name *save_as*."""
    from PySide6.QtWidgets import QFileDialog  # PySide takes a while to load it.

    dialog = QFileDialog(parent, title, "", f"{kinds};;" + translate("Prompts", "All files (*)"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    resize_within_screen(dialog, QSize(em(56), em(36)))
    dialog.setViewMode(QFileDialog.ViewMode.List)  # In French, the detail columns are cut short.
    # Qt's own French translation lacks these two labels.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("Prompts", "&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("Prompts", "Files of &type:"))
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.rpartition(".")[2])
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: use(dialog.selectedFiles()[0]))
    dialog.open()
    return dialog
