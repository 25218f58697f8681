"""The examples in the docstrings of the engine and the notation must run as written."""

import doctest
from importlib import import_module
from pkgutil import walk_packages

import pytest


@pytest.mark.parametrize("package", ["freecell_qt.engine", "freecell_qt.notation"])
def test_the_examples_run(package):
    found = walk_packages(import_module(package).__path__, f"{package}.")
    results = [doctest.testmod(import_module(module.name)) for module in found]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 0
