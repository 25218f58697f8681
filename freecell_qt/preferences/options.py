"""Every option, declared once. The names of the fields are the keys of the settings file."""

from dataclasses import dataclass
from enum import StrEnum, auto

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.automation import Automation, Finish, SendHome
from freecell_qt.engine.rules import Rules, RunLimit
from freecell_qt.preferences.languages import Language as Language


class Speed(StrEnum):
    OFF = auto()
    FAST = auto()
    NORMAL = auto()
    SLOW = auto()


class WindowTheme(StrEnum):
    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class TextSize(StrEnum):
    NORMAL = auto()
    LARGE = auto()
    LARGEST = auto()


@dataclass(frozen=True)
class Preferences:
    finish_automatically: bool = True
    finish_early: bool = False
    send_home: SendHome = SendHome.OFF
    run_limit: RunLimit = RunLimit.LINEAR
    cells: int = 4

    double_click_to_cell: bool = True
    one_click: bool = False
    dim_blocked: bool = False
    mark_needed: bool = False
    show_targets: bool = True
    ask_before_leaving: bool = True
    winnable_only: bool = True
    difficulty: Difficulty = Difficulty.ANY

    show_moves: bool = True
    show_par: bool = True
    show_difficulty: bool = True
    show_clock: bool = True
    live_verdict: bool = False
    tutor: bool = False  # The live verdict, which tells more, takes its place if both are set.

    deck: str = ""  # The path of an SVG deck; empty for our own.
    four_colours: bool = False
    large_print: bool = False
    table_colour: str = "#17493b"

    window_theme: WindowTheme = WindowTheme.SYSTEM
    text_size: TextSize = TextSize.NORMAL
    speed: Speed = Speed.NORMAL
    sound: bool = True
    volume: int = 50
    language: Language = Language.SYSTEM

    @property
    def rules(self) -> Rules:
        return Rules(self.run_limit, self.cells)

    @property
    def plays_like_windows(self) -> bool:
        return all(getattr(self, option) == value for option, value in CLASSIC_WINDOWS.items())

    @property
    def automation(self) -> Automation:
        finish = Finish.EARLY if self.finish_early else Finish.IN_ORDER
        return Automation(finish if self.finish_automatically else Finish.OFF, self.send_home)


# What the text of an option must match, where its type alone allows too much.
PATTERNS = {"cells": "[0-4]", "volume": "100|[1-9]?[0-9]", "table_colour": "#[0-9a-fA-F]{6}"}

STANDARD = {"run_limit": RunLimit.LINEAR, "send_home": SendHome.OFF, "cells": 4}
CLASSIC_WINDOWS = {"run_limit": RunLimit.DOUBLING, "send_home": SendHome.WINDOWS, "cells": 4}
