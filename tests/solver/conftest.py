import importlib.util
import sys

import pytest

from freecell_qt.solver import analysis


@pytest.fixture(scope="session")
def interpreted():
    """A second `analysis`, as it is where there was no compiler."""
    spec = importlib.util.spec_from_file_location("interpreted_analysis", analysis.__file__)
    module = importlib.util.module_from_spec(spec)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "freecell_qt.solver.search.compiled", None)
        patch.setitem(sys.modules, spec.name, module)
        spec.loader.exec_module(module)
    assert not module.IS_COMPILED
    return module
