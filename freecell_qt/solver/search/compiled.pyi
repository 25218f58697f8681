from freecell_qt.solver.search.beam import Beam as Beam
from freecell_qt.solver.search.best_first import BestFirst as BestFirst
from freecell_qt.solver.search.exact import Exact as Exact
from freecell_qt.solver.search.novice import Novice as Novice
from freecell_qt.solver.search.score import Weights as Weights

def map_blocks_from(size: int) -> None: ...
