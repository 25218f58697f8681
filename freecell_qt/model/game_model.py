"""The live game: the one that is timed, saved and counted. Nothing else writes to it."""

from dataclasses import replace
from datetime import date
from itertools import takewhile
from operator import eq

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.automation import Automation, finishing_moves, qualifies
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move, Moves, Position
from freecell_qt.engine.rules import Rules, seat_in_cells
from freecell_qt.engine.tree import Node
from freecell_qt.model.clock import Clock
from freecell_qt.model.table_model import Cause, Change, TableModel


class GameModel(TableModel):
    aided = Signal()
    leaving = Signal(bool)  # Another game is coming. With whether this one is given up.
    finished = Signal()  # Once a game, right after the change that won it.

    offers_finish = True

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(game, Automation(), parent)
        self.clock = Clock(self)
        self.day: date | None = None  # The day whose daily deal the game is.
        self._next_rules = game.rules

    @property
    def node(self) -> Node:
        return self.game.node

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo

    @property
    def can_redo(self) -> bool:
        return self.game.can_redo

    def has_visited(self, position: Position) -> bool:
        shape = position.shape
        return any(visit.node.position.shape == shape for visit in self.game.visits)

    def begin(
        self,
        start: Position,
        deal: int | None = None,
        rules: Rules | None = None,
        day: date | None = None,
        *,
        gives_up: bool = False,
    ) -> None:
        """Begin a game, under the preferred rules unless *rules* are given.

        A board with more cards in its cells than the rules allow is played with four cells.
        """
        rules = rules or self._next_rules
        seated = seat_in_cells(start, rules)
        if seated is None:
            seated, rules = start, replace(rules, cell_count=4)
        # A game with no move is not stored for good, so dealing it again would wipe its aid.
        is_same = seated == self.game.start and not self.game.has_moves
        game = Game(seated, rules, deal, self.game.log if is_same else ())
        # A daily deal always waits, since its day would otherwise be spoilt for good.
        self.leaving.emit(gives_up and self.day is None)
        self.load(game, Change(Cause.DEAL, (seated,)), day=day)

    def load(
        self, game: Game, change: Change | None = None, clock_ms: int = 0, day: date | None = None
    ) -> None:
        self._check_writable()
        self.game, self.day = game, day
        self._publish(change or Change(Cause.LOAD, (game.position,)), clock_ms)

    def undo(self, steps: int = 1) -> None:
        """Take back *steps* steps as one change. Each counts as a move."""
        if self.game.can_undo:
            self._check_writable()
            for _ in range(steps):
                undone = self.node.step
                self.game.record(Entry(Action.UNDO, (), self.clock.ms))
            self._publish(Change(Cause.UNDO, (self.position,), undone), self.clock.ms)

    def redo(self) -> None:
        if self.game.can_redo:
            self._record(Cause.REDO, Entry(Action.REDO))

    def go_on_from(self, node: Node) -> None:
        """Reach *node* of a copy of the game's tree: undo to where it branches, and play on."""
        self.note_aid()
        kept, wanted = ([n.step for n in end.path()[1:]] for end in (self.node, node))
        shared = len(list(takewhile(bool, map(eq, kept, wanted))))
        if shared < len(kept):
            self.undo(len(kept) - shared)
        if steps := wanted[shared:]:
            self._record(Cause.PLAY, *(Entry(Action.MOVE, step) for step in steps))

    def restart(self) -> None:
        if self.game.is_won:
            self.begin(self.game.start, self.game.deal, day=self.day)
        elif self.game.move_count:
            self._record(Cause.RESTART, Entry(Action.RESTART))

    def note_aid(self, hinted: Move | None = None) -> None:
        super().note_aid(hinted)
        if not self.game.aided and not self.game.is_won:
            self.game.record(Entry(Action.AID, (), self.clock.ms))
            self.aided.emit()

    def set_rules(self, rules: Rules) -> None:
        """Use *rules* from the next deal on, or at once if no move was made."""
        self._next_rules, game = rules, self.game
        seated = seat_in_cells(game.start, rules)
        if seated and rules != game.rules and not game.has_moves:
            self.load(Game(seated, rules, game.deal, game.log), day=self.day)

    def set_automation(self, automation: Automation) -> None:
        finish_changed = automation.finish is not self.automation.finish
        self.automation = automation
        if finish_changed and not self.game.is_won and qualifies(self.position, automation.finish):
            self._play_step(Action.HOME, finishing_moves(self.position))

    def _play_step(self, action: Action, step: Moves) -> None:
        self._record(Cause.PLAY, Entry(action, step))

    def _record(self, cause: Cause, *entries: Entry) -> None:
        self._check_writable()
        clock_ms = 0 if cause is Cause.RESTART else self.clock.ms
        frames: list[Position] = []
        for entry in entries:
            before = self.position
            self.game.record(entry._replace(clock_ms=clock_ms))
            frames += before.along(self.node.step) or [self.position]
        self._publish(Change(cause, tuple(frames), self.node.step), clock_ms)
        if self.game.is_won:
            self.finished.emit()

    def _publish(self, change: Change, clock_ms: int) -> None:
        self.clock.set(clock_ms, under_way=self.game.move_count > 0 and not self.game.is_won)
        self._emit_changed(change)
