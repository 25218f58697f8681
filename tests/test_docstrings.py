"""The examples in the docstrings must run as written."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted((ROOT / "freecell_qt").rglob("*.py"))
    if ">>> " in file.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_run(name, qapp):
    module = import_module(name)
    result = doctest.testmod(module)
    # The count shows an example that doctest cannot find, such as one in a nested function.
    written = Path(module.__file__).read_text(encoding="utf-8").count(">>> ")
    assert (result.failed, result.attempted) == (0, written)
