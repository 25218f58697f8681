"""Play the written moves of a record, in the dialect in which they are legal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from freecell_qt.engine.automation import Automation, Finish, SendHome
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game, ImpossibleActionError
from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Reason, Rules, spare_room, why_refused
from freecell_qt.engine.tree import Node
from freecell_qt.notation.by_card import is_by_card, read_move_by_card
from freecell_qt.notation.errors import Message, Problem, ReadError, Refusal, Remark
from freecell_qt.notation.long_runs import split_run
from freecell_qt.notation.standard import ACTION_OF_WORD, SAME_STEP, read_move

_AS_WINDOWS = Automation(Finish.OFF, SendHome.WINDOWS)
_IMPOSSIBLE = {
    Action.UNDO: Problem.NOTHING_TO_UNDO,
    Action.REDO: Problem.NOTHING_TO_REDO,
    Action.HOME: Problem.EMPTY_STEP,
}


class Dialect(Enum):
    CATALOGUE = auto()  # Cards go home by themselves as in Windows, and that is not written.
    SOLVER = auto()  # Every move is written.
    KPAT = auto()  # Every move is written, but the rules may be those of a variant.
    OURS = auto()  # Every move is written, and so are the rules.


class Script(NamedTuple):
    """A record as it is written."""

    start: Position | int  # It is a board, or the number of a deal.
    deal: int | None
    rules: Rules
    dialect: Dialect | None = None  # It is None if only playing the moves can tell.
    lines: Sequence[tuple[int, Sequence[str]]] = ()  # Each has its number and its moves.
    notes: tuple[Message, ...] = ()
    unread: int | None = None  # This line seems to hold a move, which is not among *lines*.

    def opening(self) -> Position:
        return deal(self.start) if isinstance(self.start, int) else self.start


@dataclass(frozen=True)
class PlayedRecord:
    game: Game  # It is played as far as is legal.
    notes: tuple[Message, ...]
    error: ReadError | None  # It names the first illegal move.


class _Written(NamedTuple):
    number: int
    line: int
    word: str


def replay(script: Script) -> PlayedRecord:
    """Play *script*. If its dialect is unknown, keep the one that wins or gets further.

    >>> played = replay(Script(617, 617, Rules(), lines=[(2, ["1a", "1a"])]))
    >>> played.game.move_count, str(played.error)
    (1, 'line 2: move 2 (1a) is illegal: cell a already holds the jack of diamonds')
    """
    notes = list(script.notes)
    chosen = _Player(script, script.dialect or Dialect.CATALOGUE)
    if not script.dialect and script.lines and (chosen.spare or not chosen.game.is_won):
        other = _Player(script, Dialect.SOLVER)
        if other.merit > chosen.merit:
            chosen = other
            if not chosen.game.is_won:
                notes.append(Message.of(Remark.READ_AS_SOLVER))
        elif not other.error and not chosen.game.is_won:
            notes.append(Message.of(Remark.READ_AS_CATALOGUE))
    if script.unread and not chosen.game.is_won:  # Only a win shows that no move is lacking.
        lines = [line for line in script.lines if line[0] < script.unread]
        played = replay(script._replace(lines=lines, notes=(), unread=None))
        error = played.error or ReadError.of(Problem.UNREAD_MOVE, script.unread)
        return PlayedRecord(played.game, played.notes, error)
    if chosen.has_split:
        notes.append(Message.of(Remark.RUNS_SPLIT))
    if chosen.spare:
        notes.append(Message.of(Remark.SPARE_MOVES, line=chosen.spare.line))
    return PlayedRecord(chosen.game, tuple(notes), chosen.error)


def _steps(script: Script) -> Iterator[list[_Written]]:
    words = ((line, word) for line, words in script.lines for word in words)
    step: list[_Written] = []
    for number, (line, word) in enumerate(words, 1):
        if step and not word.startswith(SAME_STEP):
            yield step
            step = []
        step.append(_Written(number, line, word))
    if step:
        yield step


class _Player:
    """Plays a script in one dialect, up to its end, its win or its first illegal move."""

    def __init__(self, script: Script, dialect: Dialect) -> None:
        self.game = Game(script.opening(), script.rules, script.deal)
        self.error: ReadError | None = None
        self.spare: _Written | None = None  # It is the first move after the win.
        self.has_split = False
        self._dialect = dialect
        self._played = 0
        # A split run is one step of the record, so a written undo or redo does not stop inside it.
        self._inside_a_split: set[Node] = set()
        for step in _steps(script):
            if self.game.is_won:
                self.spare = step[0]
                break
            try:
                self._play(step)
            except ReadError as error:
                self.error = error.with_traceback(None)
                break
            self._played += 1

    @property
    def merit(self) -> tuple[bool, int]:
        """The better reading wins the game, or else gets further."""
        return self.game.is_won, self._played

    def _play(self, step: list[_Written]) -> None:
        first, *rest = step
        action = ACTION_OF_WORD.get(first.word, Action.MOVE)
        if action is Action.MOVE:
            self._play_moves(action, step)
            return
        if action is not Action.HOME or not rest:
            self._act(action, first)
            action = Action.MOVE
        if rest:
            self._play_moves(action, rest)

    def _act(self, action: Action, written: _Written) -> None:
        try:
            self.game.record(Entry(action))
            while self.game.node in self._inside_a_split:
                self.game.record(Entry(action))
        except ImpossibleActionError:
            raise ReadError.of(_IMPOSSIBLE[action], written.line, number=written.number) from None

    def _read(self, written: _Written, position: Position) -> Move:
        number, line, word = written
        rules, is_catalogue = self.game.rules, self._dialect is Dialect.CATALOGUE
        if not is_by_card(word):
            return read_move(
                word, position, 1 + spare_room(position, rules)[0] if is_catalogue else 1
            )
        if move := read_move_by_card(word, position, rules):
            return move
        raise ReadError.of(Problem.NOWHERE_TO_GO, line, number=number, text=word)

    def _play_moves(self, action: Action, step: list[_Written]) -> None:
        game, is_catalogue = self.game, self._dialect is Dialect.CATALOGUE
        position = game.position
        moves: list[Move] = []
        try:
            for written in step:
                move = self._read(written, position)
                reason = why_refused(position, game.rules, move)
                may_split = len(step) == 1 and self._dialect is not Dialect.OURS
                if reason is Reason.NEEDS_DOUBLING and may_split:
                    *parts, move = split_run(position, game.rules, move)
                    for part in parts:
                        game.record(Entry(Action.MOVE, (part,)))
                        self._inside_a_split.add(game.node)
                    position, self.has_split = game.position, True
                elif reason:
                    number, line, word = written
                    refusal = Refusal(position, game.rules, move, reason)
                    why = Message.of(
                        Problem.ILLEGAL_MOVE, number=number, text=word, refusal=refusal
                    )
                    doubt = [Message.of(Problem.MAY_BE_VARIANT)] * (self._dialect is Dialect.KPAT)
                    raise ReadError(line, why, *doubt)
                moves += game.node.plan(move, _AS_WINDOWS) if is_catalogue else [move]
                position = position.after(move)
        finally:
            if moves:
                game.record(Entry(action, tuple(moves)))
                self._inside_a_split.discard(game.node)
