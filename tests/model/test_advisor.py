import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.model import advisor as module
from freecell_qt.model.advisor import Advisor
from tests.support.boards import DOUBLING, STANDARD
from tests.support.player import until_idle


@pytest.fixture
def searched(monkeypatch):
    """The rules of each search for a line."""
    calls, search = [], module.short_line

    def spy(position, rules, **options):
        calls.append(rules)
        return search(position, rules, **options)

    monkeypatch.setattr(module, "short_line", spy)
    return calls


def hint(advisor):
    advisor.ask_hint()
    until_idle(advisor)
    return advisor.hint.move


def test_a_line_serves_until_the_deal_changes(live, mode, searched):
    advisor = Advisor(mode)
    live.play(hint(advisor))
    mode.pause()
    mode.play()
    hint(advisor)
    assert len(searched) == 1
    live.begin(deal(1), 1)
    live.begin(deal(617), 617)
    hint(advisor)
    assert len(searched) == 2


def test_a_line_is_not_kept_for_other_rules(live, mode, searched):
    advisor = Advisor(mode)
    hint(advisor)
    live.set_rules(DOUBLING)
    assert live.play(hint(advisor))
    assert searched == [STANDARD, DOUBLING]
