"""Which commands are enabled and ticked. This is the only place that decides it."""

from PySide6.QtCore import QObject

from freecell_qt.model.mode import Mode, State
from freecell_qt.window.commands import Commands


class Availability(QObject):
    def __init__(self, commands: Commands, mode: Mode) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        mode.changed.connect(self._refresh)
        mode.live.changed.connect(self._refresh)

    def _refresh(self) -> None:
        commands, mode = self._commands, self._mode
        shown, game = mode.shown, mode.live.game
        is_paused = mode.state is State.PAUSED
        commands.send_home.setEnabled(mode.takes_moves)
        # In an exercise the only help is to see the answer, which counts as a miss.
        may_ask = mode.takes_moves and shown.takes_hints
        commands.hint.setEnabled(may_ask)
        commands.verdict.setEnabled(may_ask)
        commands.rewind.setEnabled(may_ask and shown.can_undo)
        commands.practice.setEnabled(mode.state is not State.PRACTISING)
        commands.undo.setEnabled(not is_paused and shown.can_undo)
        commands.redo.setEnabled(not is_paused and shown.can_redo)
        commands.study.setEnabled(mode.shown is mode.live)
        commands.restart.setEnabled(shown is mode.live and game.move_count > 0)
        for action in (
            commands.copy_board,
            commands.copy_game,
            commands.save_board,
            commands.save_game,
        ):
            action.setEnabled(not is_paused)
        commands.pause.setEnabled(mode.may_pause)
        commands.pause.setChecked(is_paused)
        commands.next.setEnabled(game.deal is not None)
