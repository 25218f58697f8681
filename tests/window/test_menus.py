"""The three menus."""

from tests.support.player import turn_loop

RELEASED_KEYS = {
    *("Ctrl+O", "Ctrl+V", "Ctrl+C", "Ctrl+Shift+C", "Ctrl+S", "Ctrl+Q", "Ctrl+N", "F2", "Ctrl+D"),
    *("F3", "Ctrl+Shift+N", "Ctrl+Shift+D", "Ctrl+R", "Ctrl+T", "F4", "Ctrl+P", "Pause", "Ctrl+Z"),
    *("Ctrl+Shift+Z", "Ctrl+Y", "Ctrl+Enter", "Ctrl+Return", "Ctrl+H", "Ctrl+K", "Ctrl+B"),
    *("Ctrl+E", "Ctrl+L", "Ctrl+,", "F11", "F1"),
}


def test_three_menus_have_at_most_twenty_entries(launch):
    titles = launch(1).window.menuBar().actions()
    assert [title.text() for title in titles] == ["&Game", "&Coach", "&Help"]
    entries = [entry for title in titles for entry in title.menu().actions()]
    assert sum(not entry.isSeparator() for entry in entries) <= 20


def test_every_released_key_still_reaches_a_command(launch):
    player, reached = launch(1), []
    for key in RELEASED_KEYS:
        (action,) = (
            each
            for each in player.window.commands.children()
            if hasattr(each, "shortcuts") and key in [k.toString() for k in each.shortcuts()]
        )
        action.triggered.connect(lambda: None)
        action.triggered.disconnect()
        action.setEnabled(True)
        action.triggered.connect(lambda _checked=False, key=key: reached.append(key))
        player.keys(key)
        turn_loop()
    assert set(reached) == RELEASED_KEYS
