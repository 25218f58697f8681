"""Which topic of the *Savings* view is open, and which of its ways is being watched."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from freecell_qt.coach.exercise.goals import Exercise
from freecell_qt.coach.study.savings import Saving
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.contents import Button, Marks, OpenTile
from freecell_qt.window.study.topics import Topic, topics_of, way_lists
from freecell_qt.window.study.trying import Trying
from freecell_qt.wording.ideas import idea_name


class SavingsView(QObject):
    def __init__(self, study: Study, trying: Trying, pause: Callable[[], Button]) -> None:
        super().__init__(study)
        self._study, self._trying, self._pause = study, trying, pause
        self.topics: list[Topic] = []
        self.index = 0

    @property
    def topic(self) -> Topic | None:
        return self.topics[self.index] if self.topics else None

    @property
    def idea(self) -> str:
        """The name of the open topic's idea, or nothing if it has none."""
        subject = self.topic.subject if self.topic else None
        return idea_name(subject.kind) if subject and subject.kind else ""

    @property
    def is_on_show(self) -> bool:
        """Whether the table shows the open topic: its start, or a position of one of its ways."""
        study, topic = self._study, self.topic
        is_at_start = topic is not None and study.node is topic.node and not study.watched
        return is_at_start or self._side() is not None

    def update(self) -> None:
        """Take in the review's news. The open topic stays open, though another comes before it."""
        was_open, self.topics = self.topic, topics_of(self._study)
        places = [(topic.node, topic.tile.name) for topic in self.topics]
        place = (was_open.node, was_open.tile.name) if was_open else None
        self.index = places.index(place) if place in places else 0

    def open(self, index: int) -> None:
        self.index = index % len(self.topics)
        self._study.go_to(self.topics[self.index].node)

    def step_forward(self) -> None:
        """Step along the way on show, or from the start along the player's own."""
        if self._side() is None and self.topic and self.topic.sides:
            self._study.watch(self.topic.node, self.topic.sides[0].steps, plays_on=False)
        self._study.step_forward()

    def inside(self, *, has_lesson: bool) -> OpenTile | None:
        study, topic, watched = self._study, self.topic, self._side()
        if topic is None:
            return None
        is_over = watched is not None and study.node is study.watched[-1]
        buttons = [
            self._pause()
            if index == watched and not is_over
            else Button(side.watch, partial(study.watch, topic.node, side.steps))
            for index, side in enumerate(topic.sides)
            if side.steps and side.watch
        ]
        if exercise := topic.subject and self._trying.exercise_of(topic.subject):
            text = self.tr("Try it") if isinstance(topic.subject, Saving) else self.tr("Try again")
            buttons.insert(0, Button(text, partial(self._try, exercise), is_primary=True))
        made = sum(len(node.step) for node in study.node.path()[topic.node.depth + 1 :])
        note = topic.sides[watched or 0].ending if is_over else ""
        ways = tuple(way_lists(topic, watched, made))
        return OpenTile(ways, topic.why, note, tuple(buttons), has_lesson)

    def marks(self) -> Marks:
        study, topic = self._study, self.topic
        if topic is None or not self.is_on_show:
            return Marks()
        if not study.watched:
            return topic.marks
        following = study.following(study.node) if study.node is not study.watched[-1] else None
        move = following.step[0] if following else None
        # On the way out of a loss, the card that the loss shut in is free to leave.
        return Marks(move, None, topic.marks.ringed if isinstance(topic.subject, Saving) else ())

    def _try(self, exercise: Exercise) -> None:
        """The study waits at the topic's start, wherever watching had taken it."""
        self.open(self.index)
        self._trying.begin(exercise)

    def _side(self) -> int | None:
        """Return the index of the open topic's way that is being watched, if one is."""
        watched, topic = self._study.watched, self.topic
        if not (watched and topic and watched[0] is topic.node):
            return None
        ways = [side.steps for side in topic.sides]
        steps = tuple(node.step for node in watched[1:])
        return ways.index(steps) if steps in ways else None
