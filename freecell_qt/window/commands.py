"""Every command of the window: its words, its keys, and its place in the menus and the tool bar."""

import sys
from itertools import chain

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar

from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import Choice
from freecell_qt.widgets.theme import icon, icon_size

Standard = QKeySequence.StandardKey


class Commands(QObject):
    escaped = Signal()  # Esc was pressed, and no card was picked.

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        make = self._make
        self.open, self.paste = make(Standard.Open), make("Ctrl+V")
        self.copy_board, self.copy_game = make("Ctrl+C"), make("Ctrl+Shift+C")
        self.save_board, self.save_game = make(), make(Standard.Save)
        self.back_up, self.add_games = make(), make()
        self.quit = make("Ctrl+Q", role=QAction.MenuRole.QuitRole)

        self.new, self.choose = make("Ctrl+N", "F2"), make("Ctrl+G")
        # These three are short cuts past *Choose a game*, so they are in no menu.
        self.select = make("Ctrl+D", "F3")
        self.next, self.daily = make("Ctrl+Shift+N"), make("Ctrl+Shift+D")
        self._keys_only = [self.select, self.next, self.daily]
        window.addActions(self._keys_only)
        self.restart, self.statistics = make("Ctrl+R"), make("Ctrl+T", "F4")
        self.pause = make("Ctrl+P", "Pause")
        self.pause.setCheckable(True)

        self.undo, self.redo = make("Ctrl+Z"), make("Ctrl+Shift+Z", "Ctrl+Y")
        self.undo.setAutoRepeat(True)
        self.redo.setAutoRepeat(True)
        # The menu shows the first of the two keys. Only a Mac's keyboard calls the main one Return.
        enter_keys = ["Ctrl+Enter", "Ctrl+Return"]
        self.send_home = make(*sorted(enter_keys, reverse=sys.platform == "darwin"))

        # On macOS, Qt's Ctrl+H is Command-H, which hides the window.
        self.hint = make("Ctrl+I" if sys.platform == "darwin" else "Ctrl+H")
        self._hint_in_menu = self._hint_for_menu()
        self.verdict, self.rewind = make("Ctrl+K"), make("Ctrl+B")
        self.study, self.practice = make("Ctrl+E"), make("Ctrl+L")
        self.learn = make()

        self.preferences = make("Ctrl+,", role=QAction.MenuRole.PreferencesRole)
        self.full_screen = make("Ctrl+Meta+F" if sys.platform == "darwin" else "F11")
        self.full_screen.setCheckable(True)
        self.help, self.about = make("F1"), make(role=QAction.MenuRole.AboutRole)

        self._files = QMenu(window)
        _add(
            self._files,
            *(self.open, self.paste, None, self.copy_board, self.copy_game, None),
            *(self.save_board, self.save_game, None, self.back_up, self.add_games),
        )
        self._menus = self._make_menus()
        self.tool_bar = self._make_tool_bar()

    def _make(
        self, *keys: str | Standard, role: QAction.MenuRole = QAction.MenuRole.NoRole
    ) -> QAction:
        action = QAction(self, menuRole=role, autoRepeat=False, iconVisibleInMenu=False)
        action.setShortcuts([QKeySequence(key) for key in keys])
        return action

    def _hint_for_menu(self) -> QAction:
        """Return the menu's entry for a hint, which on macOS is a twin without the key.

        A menu there repeats a key that is held, and each second hint would be played. The key
        still works through the tool bar, where Qt ignores repeats.
        """
        if sys.platform != "darwin":
            return self.hint
        twin = self._make()
        twin.triggered.connect(self.hint.trigger)
        self.hint.enabledChanged.connect(twin.setEnabled)
        return twin

    def _make_menus(self) -> list[QMenu]:
        contents = (
            (
                *(self.new, self.choose, self.restart, self.pause, None),
                *(self.undo, self.redo, self.send_home, None),
                *(self.statistics, self._files.menuAction(), self.preferences, self.full_screen),
                *(None, self.quit),
            ),
            (
                *(self._hint_in_menu, self.verdict, self.rewind, None),
                *(self.learn, self.study, self.practice),
            ),
            (self.help, self.about),
        )
        menus = [self._window.menuBar().addMenu("") for _ in contents]
        for menu, actions in zip(menus, contents, strict=True):
            _add(menu, *actions)
        return menus

    def _make_tool_bar(self) -> QToolBar:
        bar = QToolBar(self._window, movable=False)
        _add(
            bar,
            self.new,
            self.choose,
            self.restart,
            None,
            self.undo,
            self.redo,
            None,
            self.hint,
            None,
            self.preferences,
        )
        self._window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # Sharing one row with the menus leaves the cards more of a small screen.
        if self._window.menuBar().isNativeMenuBar():
            self._window.addToolBar(bar)
        else:
            self._window.menuBar().setCornerWidget(bar)
        return bar

    def fit(self) -> None:
        """Show the buttons' words if there is room for them beside the menus."""
        menu_bar, metrics = self._window.menuBar(), self._window.fontMetrics()
        advance = metrics.horizontalAdvance
        widths = [advance(_plain(menu.title())) + em(1.4) for menu in self._menus]
        widths += [
            12 if action.isSeparator() else advance(action.iconText()) + em(2.6) + 14
            for action in self.tool_bar.actions()
        ]
        needed = sum(widths) + 16
        styles = Qt.ToolButtonStyle
        is_roomy = self._window.width() >= needed or menu_bar.isNativeMenuBar()
        style = styles.ToolButtonTextBesideIcon if is_roomy else styles.ToolButtonIconOnly
        self.tool_bar.setToolButtonStyle(style)
        if not menu_bar.isNativeMenuBar():
            # A menu bar does not notice that its corner has changed size.
            for action in self.tool_bar.actions():
                if not action.isSeparator():  # For its widget, PySide would load every class.
                    self.tool_bar.widgetForAction(action).updateGeometry()
            self.tool_bar.adjustSize()
            menu_bar.setCornerWidget(self.tool_bar)

    def ways_out(self) -> list[Choice]:
        """Return the buttons for a position that cannot be won, as far as they apply."""
        ways = [(self.tr("Rewind"), self.rewind), (self.tr("Restart"), self.restart)]
        ways.append((self.tr("New deal"), self.new))
        return [(text, action.trigger) for text, action in ways if action.isEnabled()]

    def shortcuts(self) -> list[tuple[str, str]]:
        """List each key with what it does, for the help."""
        game, *others = (menu.actions() for menu in self._menus)
        entries = chain(game, self._keys_only, self._files.actions(), *others)
        actions = (self.hint if action is self._hint_in_menu else action for action in entries)
        return [(_keys(action), _plain(action.text())) for action in actions if _keys(action)]

    def retranslate(self) -> None:
        titles = self.tr("&Game"), self.tr("&Coach"), self.tr("&Help")
        for menu, title in zip(self._menus, titles, strict=True):
            menu.setTitle(title)
        self._files.setTitle(self.tr("Files and &backups"))
        self.tool_bar.setAccessibleName(self.tr("Tool bar"))
        for action, text in self._texts().items():
            action.setText(text)
        self._hint_in_menu.setText(self.hint.text())
        ratio = self._window.devicePixelRatioF()
        self.tool_bar.setIconSize(icon_size())
        for action, picture, short in (
            (self.new, "new", self.tr("New")),
            (self.choose, "choose", self.tr("Choose…")),
            (self.restart, "restart", self.tr("Restart")),
            (self.undo, "undo", self.tr("Undo")),
            (self.redo, "redo", self.tr("Redo")),
            (self.hint, "hint", self.tr("Hint")),
            (self.preferences, "preferences", self.tr("Preferences")),
        ):
            action.setIcon(icon(picture, look().text, ratio))
            action.setIconText(short)
            action.setToolTip(f"{_plain(action.text())} ({_keys(action)})")
        self.fit()

    def _texts(self) -> dict[QAction, str]:
        return {
            self.open: self.tr("&Open…"),
            self.paste: self.tr("&Paste a board or a game"),
            self.copy_board: self.tr("&Copy the board"),
            self.copy_game: self.tr("Copy the &game"),
            self.save_board: self.tr("Save the &board…"),
            self.save_game: self.tr("&Save the game…"),
            self.back_up: self.tr("Back &up my games…"),
            self.add_games: self.tr("&Add games from a file…"),
            self.quit: self.tr("&Quit"),
            self.new: self.tr("&New deal"),
            self.choose: self.tr("&Choose a game…"),
            self.select: self.tr("Choose a deal by number"),
            self.next: self.tr("Next deal by number"),
            self.daily: self.tr("Daily deal"),
            self.restart: self.tr("&Restart"),
            self.pause: self.tr("&Pause"),
            self.statistics: self.tr("&Statistics…"),
            self.preferences: self.tr("Pr&eferences…"),
            self.full_screen: self.tr("&Full screen"),
            self.undo: self.tr("&Undo"),
            self.redo: self.tr("Re&do"),
            self.send_home: self.tr("Send cards &home"),
            self.hint: self.tr("&Hint"),
            self.verdict: self.tr("&Can I still win?"),
            self.rewind: self.tr("Re&wind to where I could win"),
            self.learn: self.tr("&Learn FreeCell"),
            self.study: self.tr("&Study this game"),
            self.practice: self.tr("&Practise"),
            self.help: self.tr("&How to play"),
            self.about: self.tr("&About FreeCell Qt"),
        }


def _add(holder: QMenu | QToolBar, *actions: QAction | None) -> None:
    for action in actions:
        if action:
            holder.addAction(action)
        else:
            holder.addSeparator()


def _plain(text: str) -> str:
    return text.replace("&", "").removesuffix("…")


def _keys(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
