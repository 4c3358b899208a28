"""`train`: a model that has learned from the user's decisions, or from segmented text."""

import os
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
from typing_extensions import Unpack

from ..arrays import Array
from ..errors import NewwordError, naming_keywords
from ..learning.gold import Gold, folded
from ..learning.model import Model, heads_of, is_han_pair, probability
from ..learning.model_file import OWN_COLUMNS, model_text
from ..learning.training import CLASSIC_FEATURES, CLASSIC_SCREEN, Fit, Rates, adapt, cross_validated, fit_classic
from ..options import Discovery, File, takes_keywords
from ..pipeline.generation import Generated, feature_ranges, generate, screened
from ..pipeline.kit import Kit
from ..pipeline.opening import open_run
from ..pipeline.run import Run
from ..pipeline.settings import file_path
from ..pipeline.table import Table
from ..reading.earlier import is_model, read_head
from ..reading.records import ReadOptions
from ..writing.atomic import replace_files
from ..writing.outputs import check_output

FEWEST_LABELS, FEWEST_OF_A_CLASS = 10, 3
ANCHORS = 2000


@dataclass(frozen=True)
class Training:
    """A new model, and how it does on labels that it has not seen."""

    model: Model = field(repr=False)
    words: int
    non_words: int
    unused: int
    """Labels whose word is not in the text, fails the classic screen, or is too short for a term."""
    trained: Rates
    """Cross-validated."""
    shipped: Rates
    """Those of the model that the run started from, on the same labels."""

    @naming_keywords()
    def save(self, path: str | os.PathLike[str], force: bool = False) -> None:
        """Without `force`, it replaces only a model."""
        _check_replaceable(Path(path), force)
        replace_files({Path(path): model_text(self.model).encode()})


class TrainOptions(Discovery, total=False):
    """The keywords of `train`."""

    gold: Annotated[object, "Text with spaces between its words, given as the inputs are, in place of `labels`."]
    features: Annotated[str | None, "`full` adapts the model, and `classic` fits the six-feature regression afresh."]
    output: Annotated[File | None, "The model file to write."]
    force: Annotated[bool | None, "Replace the output even if it is no model."]


@takes_keywords
def train(kit: Kit, inputs: object = None, **options: Unpack[TrainOptions]) -> Training:
    """Teach the model from your `labels` on a text, or from `gold`: text with spaces between its words.

    With `gold`, the inputs default to its text, and only the word head learns unless `unit` says otherwise.
    """
    gold = options.get("gold")
    features = options.get("features") or "full"
    output = file_path("output", options["output"]) if options.get("output") else None
    settings = kit.settings("train", {**options, "output": None})
    if (gold is not None) == bool(settings.labels or kit.lists.labels):
        raise NewwordError("give either --labels, with your decisions, or --gold, with segmented text")
    if features not in ("full", "classic"):
        raise NewwordError(f"--features is full or classic, not {features!r}")
    if features == "classic" and (circular := OWN_COLUMNS.intersection(settings.min)):
        raise NewwordError(f"a classic model cannot screen by {min(circular)}, which it gives itself: change --min")
    reading = ReadOptions(encoding=settings.encoding, skip_bad_bytes=settings.skip_bad_bytes)
    if inputs is None:  # the gold is the only input, and its text is mined as plain text
        reading = replace(reading, columns=settings.column)
        settings = replace(settings, column=())
    segmented = None if gold is None else Gold.read(gold, kit.registry, reading)
    if segmented:
        inputs = segmented.text if inputs is None else inputs
        settings = replace(settings, unit=options.get("unit") or kit.default("unit") or "word")
    if inputs is None:
        raise NewwordError("name the text that the labelled words come from")
    if str(output) == "-":
        raise NewwordError("a model is written to a file: name one with -o")
    if output:
        check_output(output, [*settings.files, *_paths(inputs), *_paths(gold)], force=True)
    with open_run(kit, inputs, settings) as run, closing(run.workspace):
        if output:
            check_output(output, run.read, force=settings.force)  # now with the files within folders
            _check_replaceable(output, settings.force)
        training = _train(run, segmented, features == "classic")
    if output:
        training.save(output, settings.force)
    return training


def _check_replaceable(path: Path, force: bool) -> None:
    """Edit the last `discover` command into this one, and `-o` still names the dictionary."""
    if not force and path.is_file() and (head := read_head(path)).strip() and not is_model(head):
        raise NewwordError(f"{path} is not a model: name another file, or replace it with --force")


def _train(run: Run, gold: Gold | None, classic: bool) -> Training:
    if run.model.screen and not classic:
        raise NewwordError("what --model gives is a classic model, which is always fitted afresh: leave it out")
    candidates = generate(run)
    table, labels = _from_gold(run, candidates, gold) if gold else _from_labels(run)
    model = Model(CLASSIC_FEATURES, {}, screen=CLASSIC_SCREEN | dict(run.settings.min)) if classic else run.model
    for_terms = run.settings.unit == "term" and not classic
    usable = np.zeros_like(labels)
    if len(labels) and run.corpus.size:
        usable = (table["count"] > 0) & model.passes(table)
        if for_terms:  # no correction can lift these, so they would lift all the others instead
            usable &= ~is_han_pair(table["length"], table["latin_units"])
    _check_enough(labels, usable, classic, for_terms)
    table = table.take(usable)
    labels = labels[usable]

    if classic:
        trained, held_out = _fit_classic(model, candidates, table, labels)
    else:
        trained, held_out = _adapt(model, _anchors(run, candidates), table, labels)
    given = run.settings.threshold
    least = given if given is not None and 0 <= given <= 1 else 0.5  # another scorer's threshold is no probability
    return Training(
        trained,
        words=int(labels.sum()),
        non_words=int((~labels).sum()),
        unused=int((~usable).sum()),
        trained=Rates.of(held_out >= least, labels),
        shipped=Rates.of(_scores(candidates.model or run.model, table) >= least, labels),
    )


def _fit_classic(model: Model, candidates: Generated, table: Table, labels: Array) -> tuple[Model, Array]:
    ranges = feature_ranges(table.run, candidates, model)
    if ranges is None:
        raise NewwordError("no candidate passes the classic screen: lower it with --min, or give more text")
    return _fitted(partial(fit_classic, model.screen, ranges), model, table, labels)


def _adapt(model: Model, anchors: Table, table: Table, labels: Array) -> tuple[Model, Array]:
    """Both stages learn: the first must pass the accepted kinds of word on to the second."""
    adapted, held_out = _adapt_stage(model, anchors, table, labels)
    if not (model.refining and table.run.settings.has_tagger):
        return replace(adapted, refining=None), held_out
    read = table["worth_reading"] | (labels & table["readable"])
    if not read.any():
        return adapted, held_out
    read_anchors = anchors.take(anchors["worth_reading"]) if len(anchors) else anchors
    refining, held_out[read] = _adapt_stage(model.refining, read_anchors, table.take(read), labels[read])
    return replace(adapted, refining=refining), held_out


def _adapt_stage(stage: Model, anchors: Table, table: Table, labels: Array) -> tuple[Model, Array]:
    anchors = anchors.take(slice(0, None, len(anchors) // ANCHORS + 1))
    unlabelled = stage.matrix(anchors) if len(anchors) else np.empty((len(stage.features), 0))
    return _fitted(partial(adapt, stage, heads_of(table.run.settings.unit), unlabelled), stage, table, labels)


def _fitted(fit: Fit, stage: Model, table: Table, labels: Array) -> tuple[Model, Array]:
    """The new stage, and each row's probability from a version of it that did not see that row."""
    features = stage.matrix(table)
    return fit(features, labels), cross_validated(fit, features, labels, heads_of(table.run.settings.unit))


def _anchors(run: Run, candidates: Generated) -> Table:
    """Unlabelled candidates, from a few blocks."""
    return screened(run, replace(candidates, blocks=candidates.blocks[:: len(candidates.blocks) // 4 + 1]))


def _scores(model: Model, table: Table) -> Array:
    """As `discover` gives them."""
    heads = heads_of(table.run.settings.unit)
    scores: Array = probability(model.log_odds(model.matrix(table), heads)) * model.passes(table)
    if model.refining and table.run.settings.has_tagger and (read := table["worth_reading"]).any():
        scores[read] = _scores(model.refining, table.take(read))
    return scores


def _from_labels(run: Run) -> tuple[Table, Array]:
    written = sorted(run.lists.labels)  # so that the folds do not depend on the file's order
    words = run.corpus.vocabulary.respell(written) if written else []
    labels: dict[str, bool] = {}
    for word, spelling in zip(words, written, strict=True):  # C位 and c位 are one word, which either can accept
        labels[word] = labels.get(word, False) or run.lists.labels[spelling]
    return Table.of_words(run, list(labels)), np.array(list(labels.values()), bool)


def _from_gold(run: Run, candidates: Generated, gold: Gold) -> tuple[Table, Array]:
    table = screened(run, candidates, partial(_occurring, gold))
    return table, _judged(gold, table)[1]


def _occurring(gold: Gold, table: Table) -> Array:
    return _judged(gold, table)[0] > 0


def _judged(gold: Gold, table: Table) -> tuple[Array, Array]:
    return gold.folded.judge(list(map(folded, table["word"])))


def _check_enough(labels: Array, usable: Array, classic: bool, for_terms: bool) -> None:
    words, non_words, unused = int((labels & usable).sum()), int((~labels & usable).sum()), int((~usable).sum())
    if words + non_words < FEWEST_LABELS or min(words, non_words) < FEWEST_OF_A_CLASS:
        lacking = "labels" if words + non_words < FEWEST_LABELS else "labels of one kind"
        reason = "are not in the text" + (" or fail the classic screen" if classic else "")
        reason += " or are too short for a term" if for_terms else ""
        raise NewwordError(
            f"too few {lacking} to learn from: {words} accepted and {non_words} rejected"
            + (f", and {unused} more that {reason}" if unused else "")
            + f"; it takes {FEWEST_LABELS}, with at least {FEWEST_OF_A_CLASS} of each kind"
        )


def _paths(inputs: object) -> list[Path]:
    return [path for path in (inputs if isinstance(inputs, list | tuple) else [inputs]) if isinstance(path, Path)]
