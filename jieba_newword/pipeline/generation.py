"""Generate and screen: the candidates, in blocks, less those that the early filters drop."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Array, Block, Columns, objects
from ..corpus import ngrams
from ..errors import NewwordError
from ..learning.model import Model
from .ledger import Ledger
from .run import Run
from .table import Candidates, Table, join


@dataclass(frozen=True)
class Generated(Candidates):
    """A run's candidates, with the model that is to judge them."""

    model: Model | None = None


def generate(run: Run) -> Generated:
    found = run.plan.generator.function(run) if run.corpus.size else []
    if not isinstance(found, Candidates):
        words = objects(_distinct_words(found, run.plan.generator.name))
        starts = range(0, len(words), ngrams.BLOCK_ROWS)
        found = Candidates([partial(dict, word=words[start : start + ngrams.BLOCK_ROWS]) for start in starts])
    ranges = None if run.model.ranges is None else feature_ranges(run, found, run.model)
    return Generated(found.blocks, found.dropped, None if ranges is None else run.model.mapped_from(ranges))


def _distinct_words(found: object, generator: str) -> list[str]:
    if isinstance(found, str) or not isinstance(found, Iterable):
        raise NewwordError(f"the generator {generator} must give a list of words, not {found!r:.40}")
    words = list(found)
    if strays := [word for word in words if not isinstance(word, str) or "\n" in word]:
        raise NewwordError(f"the generator {generator} must give words without line ends, not {strays[0]!r:.40}")
    return list(dict.fromkeys(words))


def screen(table: Table, ledger: Ledger | None = None) -> Table:
    """The rows that the early filters keep."""
    ledger = ledger or Ledger()
    for early in table.run.plan.filters_of():
        table = ledger.apply(early, table)
    return table


def screened(run: Run, candidates: Generated, choose: Callable[[Table], Array] | None = None) -> Table:
    """All the candidates that the early filters keep, in one table. `choose` picks among each block's rows."""
    parts = [part for part in run.workspace.map("scoring", partial(_screen, run, choose), candidates.blocks) if part]
    return Table(run, join(parts) if parts else {"word": objects([])}, candidates.model)


def feature_ranges(run: Run, candidates: Candidates, model: Model) -> Array | None:
    """The least and the greatest value of each of the model's features, among the candidates that pass its screen."""
    found = run.workspace.map("scoring", partial(_extremes, run, model), candidates.blocks)
    extremes = [ranges for ranges in found if ranges is not None]
    return _ranges(np.hstack(extremes)) if extremes else None


def _screen(run: Run, choose: Callable[[Table], Array] | None, block: Block) -> Columns:
    table = screen(Table(run, block()))
    if choose and len(table):
        table = table.take(choose(table))
    return {"word": table["word"]} | table.shown() if len(table) else {}


def _extremes(run: Run, model: Model, block: Block) -> Array | None:
    table = screen(Table(run, block()))
    if not len(table) or not model.passes(table).any():
        return None
    return _ranges(model.matrix(table)[:, model.passes(table)])


def _ranges(features: Array) -> Array:
    return np.stack([features.min(axis=1), features.max(axis=1)], axis=1).astype(float)
