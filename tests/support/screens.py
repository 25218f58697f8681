"""How to reach each screen. A function gets one that starts the window, and returns the player."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QToolButton

from freecell_qt.coach.study.reasons import Kind
from freecell_qt.engine.deals import LAST_DEAL
from freecell_qt.model.exercise.practice import TOPICS, Practice
from freecell_qt.notation.export import write_record
from freecell_qt.solver.analysis import short_line
from freecell_qt.wording.ideas import idea_name
from tests.support.boards import C1, C2, DOUBLING, D, board, endgame, way_to_lose
from tests.support.choosing import choose_a_game, leave_under_way
from tests.support.games import played, store
from tests.support.lessons import open_lesson
from tests.support.player import click_widget, turn_loop, wait_until
from tests.support.statistics import PAGES, open_statistics
from tests.support.studies import LOSES_ONE_TWICE, START


def _after_keys(start, *keys):
    player = start(617)
    player.type("1a")
    player.keys(*keys)
    return player


def _pasted(start, text):
    player = start(617)
    player.paste(text())
    return player


def _preferences(start, option):
    player = _after_keys(start, "Ctrl+,")
    player.control(option)
    return player


def own_cloth(start):
    player = _preferences(start, "table_colour")
    click_widget(player.control("table_colour").findChild(QPushButton))
    return player


def _help(start, topic):
    player = _after_keys(start, "F1")
    player.window.helping.panel.topics.setCurrentIndex(topic)
    return player


def about(start):
    player = start(1)
    player.choose(player.window.commands.about)
    return player


def _statistics(start, page):
    games = (played(n, won=n % 5 > 0, undos=n % 4 * 3, aided=n % 7 == 0) for n in range(1, 30))
    store(*games, played(1, DOUBLING), clock_ms=254_000)
    player = _after_keys(start)
    open_statistics(player, page)
    return player


def _choosing(start, link):
    store(played(1), played(2, aided=True), played(3, won=False), played(4))
    leave_under_way(*range(100, 105))
    player = start(None)
    player.keys("Ctrl+Shift+D")
    player.type("1a")
    front = choose_a_game(player)
    if link is not None:
        front.findChildren(QToolButton, "link")[link].click()
    return player


def full_status_line(start):
    player = start(LAST_DEAL)
    player.model.begin(board("9S 8H 7C 6D", "TD", "5D", "", "", "JS", "JC", cells="KS KH KD KC"))
    player.model.game.move_count = 123
    player.prefer(live_verdict=True)
    player.drag(C1, C2, 4)
    return player


def hint(start):
    player = start(617)
    player.hint()
    return player


def dead_end(start):
    player = start(board("9S KC", "9C", "9D", "9H", "5S", "5C", "5D", "5H", cells="KS KH KD"))
    player.drag(C1, D)
    return player


def finish(start):
    return start(endgame("KS QH", "KH", cells="KC"))


def _play(player, moves):
    """Play *moves* without the mouse, which would paint the table three times for each."""
    for move in moves:
        if not player.model.game.is_won:
            assert player.model.play(move)


def won(start):
    player = start(3)
    _play(player, short_line(player.position, player.model.rules).moves)
    wait_until(lambda: player.session.facts.live.par and player.window.win_panel.isVisible())
    return player


def _lost(start):
    player = start(4)
    _play(player, way_to_lose(4, 3)[0])
    return player


def tutor(start):
    player = start(4)
    player.prefer(tutor=True)
    _play(player, way_to_lose(4, 0)[0])
    wait_until(lambda: player.window.notice.findChildren(QPushButton))
    return player


def _lesson(start, name, step, keys=""):
    player = start(617)
    learning = open_lesson(player, name, step)
    player.type(keys)
    player.until_idle(learning)
    return player


def rewound(start):
    player = _lost(start)
    player.keys("Ctrl+B")
    wait_until(lambda: player.table.bad_arrow.move)
    return player


def study(start):
    player = _lost(start)
    player.keys("Ctrl+E")
    board = player.window.studying.board
    board.show_figures()
    wait_until(lambda: board.savings.topics)
    player.until_idle(board.trying)
    return player


def _studied(start, *keys):
    player = start(START)
    player.type(LOSES_ONE_TWICE.replace(" ", ""))
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    player.keys(*keys)
    return player


def study_exercise(start):
    player = start(START)
    player.type("1aa41h4h2h2h3h3h")
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    player.window.studying.board.savings.inside(has_lesson=False).buttons[0].action()
    assert player.window.studying.board.trying.attempt
    turn_loop()
    return player


def practice(start):
    player = _after_keys(start, "Ctrl+L")
    wait_until(lambda: player.window.practising.panel)
    return player


def practice_of_a_saving(start):
    player = start(START)
    player.prefer(finish_automatically=False)
    player.type("1aa41h4h2h2h3h3h")  # The K♠ stops in a cell for nothing.
    player.keys("Ctrl+L")
    wait_until(lambda: player.window.practising.panel)
    return player


def practice_of_an_idea(start):
    """The idea with the longest name is set directly, because finding it an exercise is slow."""
    player = practice_of_a_saving(start)
    (practising,) = player.window.findChildren(Practice)
    ideas = (topic for topic in TOPICS if isinstance(topic, Kind))
    practising.topic = max(ideas, key=lambda idea: len(idea_name(idea)))
    practising.scored.emit()
    return player


SCREENS = {
    **{
        show.__name__: show
        for show in (
            about,
            own_cloth,
            full_status_line,
            hint,
            dead_end,
            finish,
            won,
            rewound,
            tutor,
            study,
            practice,
            practice_of_an_idea,
            practice_of_a_saving,
        )
    },
    **{
        f"preferences_{option}": partial(_preferences, option=option)
        for option in ("cells", "deck", "volume")
    },
    **{f"help_{topic}": partial(_help, topic=topic) for topic in range(5)},
    "lesson": partial(_lesson, name="runs", step=1),
    "lesson_wrong": partial(_lesson, name="way-out", step=0, keys="6d"),
    "lesson_right": partial(_lesson, name="move-once", step=1, keys="7c"),
    "first_game": partial(_lesson, name="first-game", step=0),
    **{f"statistics_{page}": partial(_statistics, page=page) for page in PAGES},
    **{
        f"choose_{page}": partial(_choosing, link=link)
        for page, link in (("front", None), ("under_way", 0), ("calendar", 1), ("map", 2))
    },
    "leave": lambda start: _after_keys(start, "Ctrl+N"),
    "study_savings": _studied,
    "study_exercise": study_exercise,
    "study_every_move": lambda start: _studied(start, "Home"),
    "pause": lambda start: _after_keys(start, "Ctrl+P"),
    "bad_text": partial(_pasted, text=lambda: "Foundations: H-K C-K D-K S-J\n: KS\n: KS\n"),
    "two_readings": partial(
        _pasted, text=lambda: "Founds: H-J C-J D-J S-J\nKS QS\nKH QH\nKC QC\nKD QD"
    ),
    "many_records": partial(
        _pasted, text=lambda: write_record(played(1)) + write_record(played(2))
    ),
}
