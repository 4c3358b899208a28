"""A foreign name with its dots is often longer than any other word, so the text round the dots is counted further."""

from dataclasses import replace
from functools import partial

import numpy as np

from ..arrays import Block, Columns
from ..kernels.encode import DOT, NUMBER
from ..runtime.scratch import Mapped
from ..runtime.workspace import Workspace
from .corpus import PADDING, Corpus, add_counts, count_units
from .ngrams import count_ngrams

LONGEST_NAME = 16


def count_dotted_names(corpus: Corpus, min_count: int, min_length: int) -> list[Block]:
    """The frequent strings that hold a dot and have several neighbours on each side, as `count_ngrams` gives them."""
    if corpus.unit_counts[DOT] < min_count or min_length > LONGEST_NAME:
        return []
    workspace = corpus.workspace
    present = np.empty((3, 0), np.int64)
    shards = []
    for shard in filter(None, workspace.map("counting", partial(_round_dots, workspace), corpus.shards)):
        shards.append(shard)
        present = add_counts(present, count_units(shard.view()))
    excerpts = replace(corpus, shards=shards, size=int(present[1].sum()), present=workspace.scratch.map(present))
    blocks, _ = count_ngrams(excerpts, min_count, LONGEST_NAME, min_length, min_variety=2)
    return [partial(_with_dot, block) for block in blocks]


def _round_dots(workspace: Workspace, shard: Mapped) -> Mapped | None:
    """The units within reach of a dot. A string that holds one has all its occurrences and neighbours there."""
    units = shard.view()
    dots = np.flatnonzero(units & NUMBER == DOT)
    if not len(dots):
        return None
    near = np.zeros(len(units), bool)
    for step in range(-LONGEST_NAME, LONGEST_NAME + 1):
        near[np.maximum(dots + step, 0)] = True
    return workspace.scratch.map(np.pad(units[near], (1, PADDING)))


def _with_dot(block: Block) -> Columns:
    columns = block()
    rows = (columns["units"] == DOT).any(axis=1)
    return {name: column[rows] for name, column in columns.items()}
