from freecell_qt.support.failures import write_log


def test_a_full_log_is_set_aside_and_only_the_last_one_is_kept():
    for letter in "abc":
        log = write_log("100% " + letter * 600_000 + "\udc80\n")
    assert sorted(file.name for file in log.parent.glob("errors*")) == [
        "errors.log",
        "errors.log.1",
    ]
    assert "\n100% ccc" in log.read_text() and "bbb" not in log.read_text()
    assert "bbb" in log.with_name("errors.log.1").read_text()
