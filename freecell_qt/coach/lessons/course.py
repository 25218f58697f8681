"""Reads the lessons from `resources/lessons`. docs/lessons.md describes their files."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path

from freecell_qt.assets import asset
from freecell_qt.coach.exercise.goals import Exercise, Win
from freecell_qt.coach.lessons.spelling import read_goal, read_moves
from freecell_qt.engine.automation import finishing_moves
from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules, RunLimit, play_all
from freecell_qt.notation.readings import SingleBoard


class Part(StrEnum):
    RULES = "rules"
    WINNING = "winning"
    FEW_MOVES = "few moves"


class LastMoves(StrEnum):
    """Who sends the goal's cards home once nothing else has to move."""

    PLAYER = "player"
    FINISH_BUTTON = "finish button"
    THEMSELVES = "themselves"


def _position(board: str) -> Position:
    # The reader is slow to import, and Choose a game lists the lessons without their boards.
    from freecell_qt.notation.reader import read

    reading = read(board)
    if not isinstance(reading, SingleBoard):
        raise ValueError("the text is not one board")
    return reading.position


@dataclass(frozen=True)
class Mistake:
    moves: str  # The last one is wrong.
    say: str


@dataclass(frozen=True)
class LessonStep:
    """One position of a lesson. Its words are in English."""

    board: str
    goal: str
    answer: str
    say: str
    task: str
    right: str
    otherwise: str = ""  # It replaces `right` if the player's asides were not the answer's.
    wrong: str = ""  # The reason for any wrong move that is not among the mistakes.
    spare: int | None = None  # Without it, a move is wrong if it loses the game.
    cells: int = 4
    guide: Sequence[str] = ()  # What to do at each move of the answer.
    lit: str = ""
    names: str = ""  # The kinds of pile that are named on the table.
    mistakes: Sequence[Mistake] = ()
    claims: Sequence[str] = ()  # What the words say of the cards, for the tests.

    @cached_property
    def start(self) -> Position:
        return _position(self.board)

    def exercise(self, run_limit: RunLimit) -> Exercise:
        """The run limit is the player's. The number of cells is always the lesson's."""
        rules = Rules(run_limit, self.cells)
        answer, goal = read_moves(self.answer, self.start, rules), read_goal(self.goal)
        if isinstance(goal, Win):  # The file may leave out the moves home that end it.
            answer += finishing_moves(play_all(self.start, rules, answer))
        return Exercise(
            self.start, rules, goal, self.spare, answer, stays_winnable=self.spare is None
        )

    def reason_against(self, position: Position, rules: Rules) -> str:
        """Return the words for the mistake that leads to *position*, if the lesson has any."""
        for mistake in self.mistakes:
            moves = read_moves(mistake.moves, self.start, rules)
            if self.start.along(moves)[-1].shape == position.shape:
                return mistake.say
        # These words say that the goal is out of reach, so they do not suit one that came late.
        return "" if read_goal(self.goal).is_met(position) else self.wrong


@dataclass(frozen=True)
class Stage:
    """The advice in a whole game, from the time when it has come so far."""

    say: str
    task: str = ""
    cards_home: int = 0
    aces_home: int = 0
    can_finish: bool = False

    def is_reached(self, farthest: Position, now: Position) -> bool:
        """The counts are of the *farthest* position, so that an undo does not change the advice."""
        return (
            len(DECK) - farthest.cards_left >= self.cards_home
            and sum(bool(farthest.home_rank(suit)) for suit in Suit) >= self.aces_home
            and (not self.can_finish or bool(finishing_moves(now)))
        )


@dataclass(frozen=True)
class Lesson:
    """It has steps, or else it is a whole game, with a board and stages."""

    name: str  # The player's progress is stored under it.
    part: Part
    title: str
    last_moves: LastMoves = LastMoves.PLAYER
    steps: Sequence[LessonStep] = ()
    board: str = ""
    stages: Sequence[Stage] = ()

    @cached_property
    def start(self) -> Position:
        return _position(self.board)

    def words(self) -> Iterator[str]:
        """Yield all that a player may read, besides the title."""
        for step in self.steps:
            verdicts = step.right, step.otherwise, step.wrong
            yield from filter(None, (step.say, step.task, *step.guide, *verdicts))
            yield from (mistake.say for mistake in step.mistakes)
        for stage in self.stages:
            yield from filter(None, (stage.say, stage.task))


def _name(file: Path) -> str:
    return file.stem.partition("-")[2]


@cache
def read_lesson(file: Path) -> Lesson:
    try:
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        steps = []
        for step in data.pop("step", ()):
            mistakes = [Mistake(**mistake) for mistake in step.pop("mistake", ())]
            steps.append(LessonStep(**step, mistakes=mistakes))
        return Lesson(
            name=_name(file),
            part=Part(data.pop("part", "")),
            last_moves=LastMoves(data.pop("last_moves", LastMoves.PLAYER)),
            steps=steps,
            stages=[Stage(**stage) for stage in data.pop("stage", ())],
            **data,
        )
    except (TypeError, ValueError) as error:
        raise ValueError(f"{file.name}: {error}") from error


@cache
def lesson_files() -> dict[str, Path]:
    """Return each lesson's file by its name, in the order of the course, without reading any."""
    return {_name(file): file for file in sorted(asset("lessons").glob("*.toml"))}


def lessons() -> tuple[Lesson, ...]:
    return tuple(map(read_lesson, lesson_files().values()))


def whole_game() -> Lesson:
    return next(lesson for lesson in lessons() if lesson.board)
