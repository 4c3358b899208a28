"""The tagger reads the shortlist in its sentences: for a final probability, and for each find's tag."""

import threading
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from jieba_newword import Array, Columns, Refiner, Settings, Table, hookimpl

from ..scorers import model as model_scorer
from ..statistics import contexts, probabilities, readings

BLOCK_ROWS = 1024
UNREAD = ""
GATE = -4.0
"""Log-odds, by the first stage and the wording. Hardly a find lies below them, but some coined names lie below -3."""
LIKELY, LONG = 0.5, 6
"""A probability and a length, beyond which the wording alone stops no reading."""
GATE_COLUMNS = ("count", "length", "wording_odds", "ever_in_title_marks")
WORKING = ("model", "was_read", "was_stopped", "first_score", "read_tag")
_all_cores = threading.Lock()


def refine(table: Table) -> Columns:
    """The probabilities of the model's second stage. A row that is not worth reading keeps those of the first."""
    columns = _unread(table, *(table[head] for head in probabilities.HEADS))
    columns = _replaced(columns, table, table["worth_reading"], _judge)
    final = model_scorer.score(Table(table.run, columns))
    was_read = columns["read_tag"] != UNREAD
    return columns | {
        "score": final if is_the_scorer(table.run.settings) else table["score"],
        "model": final,
        "was_read": was_read,
        "was_stopped": table["worth_reading"] & ~was_read,
        "first_score": model_scorer.score(table),
    }


def tag(table: Table) -> Columns:
    """The tag of each row that may be listed, or be named as a near miss. Unless tags choose, most need none."""
    settings = table.run.settings
    tags = table.columns.get("read_tag", np.full(len(table), UNREAD, object))
    stopped = table.columns.get("was_stopped", np.zeros(len(table), bool))
    if probabilities.reads_sparingly(table.run):
        return {"tag": tags}
    if settings.tag or settings.no_tag:
        wanted = np.ones(len(table), bool)
    else:
        wanted = table["contender"] if settings.top else table["contender"] | ~stopped
    return _replaced({"tag": tags}, table, wanted & (tags == UNREAD), _tag)


def explain(row: Table, others: Table) -> Iterator[str]:
    change = f"the model's score from {row['first_score'][0]:.2f} to {row['model'][0]:.2f}"
    if row["was_stopped"][0]:
        yield f"It is worded as a loose phrase is, so the tagger did not read it. That took {change}."
        return
    if not row["was_read"][0]:
        yield "The tagger did not read it, so its score rests on its counts and its shape."
        return
    _, passages = readings.passages(row)
    for words in passages.tagged(row.run.lexicon):
        yield f"The tagger reads: {' '.join(f'{word}/{kind}' for word, kind in words)}"
    yield f"It is one word there with a probability of {row['read_whole'][0]:.2f}. Reading took {change}."


def _judge(block: Table) -> Columns:
    """A row that the gate stops is not read. Its bad wording lowers the first stage's probabilities."""
    assert block.model.refining
    if block.model.refining.lead is None or block.run.settings.unit == "word":  # only the cap lets wording sink a word
        return _read(block)
    doubt = np.exp(np.minimum(block["wording_odds"], 0))
    columns = _unread(block, *(block[head] * doubt for head in probabilities.HEADS))
    return _replaced(columns, block, _passes(block), _read)


def _passes(block: Table) -> Array:
    """Likely strings, titles and long strings always do, since they can outweigh any wording."""
    first = np.maximum(*(block[head] for head in probabilities.HEADS))
    exempt = (first >= LIKELY) | block["ever_in_title_marks"] | (block["length"] > LONG)
    odds = first / np.maximum(1 - first, LIKELY) * probabilities.lift(block) * np.exp(block["wording_odds"])
    passes: Array = exempt | (odds >= np.exp(GATE))
    return passes


def _unread(table: Table, word: Array, term: Array) -> Columns:
    columns = probabilities.head_columns(word, term, table.run.settings.unit)
    return columns | {"read_tag": np.full(len(table), UNREAD, object)}


def _read(block: Table) -> Columns:
    assert block.model.refining
    unit = block.run.settings.unit
    word, term = block.model.refining.probabilities(block, unit)
    return probabilities.head_columns(word, term, unit) | {"read_tag": block["tag"]}


def _tag(block: Table) -> Columns:
    return {"tag": block["tag"]}


def _replaced(columns: Columns, table: Table, chosen: Array, function: Callable[[Table], Columns]) -> Columns:
    """The columns, with what the function gives for the chosen rows. They go to the workers in blocks."""
    if not chosen.any():
        return columns
    table["context_count"]  # one pass over the corpus, for all the blocks and for the later steps
    table = table.take(chosen)
    blocks = [table.take(slice(start, start + BLOCK_ROWS)) for start in range(0, len(table), BLOCK_ROWS)]
    answers = _on_workers(function, blocks) if len(blocks) > 1 else [function(table)]
    replaced = {name: column.copy() for name, column in columns.items()}
    for name, column in replaced.items():
        column[chosen] = np.concatenate([answer[name] for answer in answers])
    return replaced


def _on_workers(function: Callable[[Table], Columns], blocks: list[Table]) -> list[Columns]:
    """Each task has a core, so numpy must start no threads of its own. That setting is the whole process's."""
    from threadpoolctl import threadpool_limits

    with _all_cores, threadpool_limits(1, "blas"):
        return list(blocks[0].run.workspace.map("reading sentences", partial(_afresh, function), blocks))


def _afresh(function: Callable[[Table], Columns], block: Table) -> Columns:
    """On a table of its own, whose many working columns go when the task ends."""
    return function(Table(block.run, block.columns, block.model))


def is_the_scorer(settings: Settings) -> bool:
    return settings.scorer == "model"


def has_tagger(settings: Settings) -> bool:
    return settings.has_tagger


@hookimpl
def newword_refiners() -> Iterator[Refiner]:
    yield Refiner(
        "tagger",
        "reads each likely candidate in a few sentences, and gives the model's final probability",
        refine,
        ("score", "worth_reading", "tag", *GATE_COLUMNS, *probabilities.COLUMNS, *contexts.COLUMNS),
        provides=("score", *probabilities.COLUMNS, *WORKING),
        hides=WORKING,
        admits=_is_worth_reading,
        applies=is_the_scorer,
        explain=explain,
        order=10,
    )
    summary = "gives each find its part of speech, whichever scorer ran; off when `tagger` is turned off"
    requires = ("contender", "tag", *contexts.COLUMNS)
    yield Refiner("tags", summary, tag, requires, provides=("tag",), applies=has_tagger, order=85)


def _is_worth_reading(table: Table) -> Array:
    """Also the near misses that are not, such as script variants, since the host leaves those to a refiner."""
    near = is_the_scorer(table.run.settings) & (table["score"] >= table.run.default_threshold / 2)
    admitted: Array = table["worth_reading"] | near
    return admitted
