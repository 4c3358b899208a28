"""Fitting the model's three parts: the first stage, the refining stage and the tags."""

from dataclasses import replace

import numpy as np
from boosting import boost, joined
from layers import fit_layer
from sources import REJECTED

from examples import FIRST_FEATURES, REFINING_FEATURES, TAGGING_FEATURES, Examples
from jieba_newword import Array
from jieba_newword.learning.model import HEADS, Head, Model, probability
from jieba_newword.learning.model_file import TAGS
from jieba_newword.learning.regression import fit_logistic

Kinds = dict[str, list[Examples]]
"""The sources' examples, by their kind."""
LEAST_CHANCE = 0.01
"""The refining stage learns from candidates that the first finds this probable, since it will see no others."""
MARKED_WEIGHT, UNMARKED_WEIGHT = 0.8, 0.1
"""Only some kinds of name were marked, so an unmarked string is only a little more likely to be wrong."""
PAIR_WEIGHT, PHRASE_WEIGHT = 0.7, 0.25
"""What the word head learns from other labels than a segmenter's: of two characters, and of longer non-terms."""
PLANTED_WEIGHT = 0.5
LAYER_SHARE = 0.5


def fit_model(kinds: Kinds) -> Model:
    first = _first_stage(kinds)
    return replace(first, refining=_refining_stage(kinds, first), tagging=_tagging_stage(kinds))


def _first_stage(kinds: Kinds) -> Model:
    segmented = _by_size(kinds["segmented"])
    word = boost(segmented.columns(FIRST_FEATURES), segmented.labels, segmented.weights, 300, 0.12, least_rows=40)
    marked = _judged(kinds["marked"])
    labelled = Examples.join([_labelled(kinds), marked.take(marked.labels).weighed(MARKED_WEIGHT / 2)])
    term = _term_head(_long(_by_size(kinds["listed"])), _long(labelled))
    return Model(FIRST_FEATURES, {"word": word, "term": term})


def _term_head(listed: Examples, labelled: Examples) -> Head:
    """The lists miss most terms, so their head runs low. The labelled sample rescales it, then corrects it."""
    rough = boost(listed.columns(FIRST_FEATURES), listed.labels, listed.weights, 80, 0.2, 40, random_splits=False)
    features = labelled.columns(FIRST_FEATURES)
    odds = rough.log_odds(features)
    intercept, (slope,) = fit_logistic(odds[None], labelled.labels, ridge=1.0)
    correction = boost(features, labelled.labels, labelled.weights, 220, 0.14, 20, start=intercept + slope * odds)
    return joined(rough.adjusted(slope, intercept), correction)


def _refining_stage(kinds: Kinds, first: Model) -> Model:
    """Each head is the mean of trees and of a hidden layer, fitted apart."""
    marked = _judged(kinds["marked"])
    marked = marked.weighed(np.where(marked.labels, MARKED_WEIGHT, UNMARKED_WEIGHT))
    entries = Examples.join([_labelled(kinds), marked])
    entries = entries.take(entries.read & (entries.labels | _has_chance(entries, first)))
    segmented = _by_size(kinds["segmented"])
    segmented = segmented.take(segmented.read & _has_chance(segmented, first))

    examples = Examples.join([segmented.weighed(1 / segmented.weights.mean()), entries])
    is_entry = np.arange(len(examples.labels)) >= len(segmented.labels)
    as_word = np.where(_is_pair(examples), PAIR_WEIGHT, PHRASE_WEIGHT * ~examples.labels)
    weights = examples.weights * np.stack([np.where(is_entry, as_word, 1), is_entry])
    labels = np.stack([examples.labels] * len(HEADS))
    layer, of_layer = fit_layer(examples.features, labels, weights, units=64)
    heads = {}
    for name, head, head_weights in zip(HEADS, of_layer, weights, strict=True):
        rows = head_weights > 0
        trees = boost(examples.features[:, rows], examples.labels[rows], head_weights[rows], 350, 0.09, least_rows=20)
        heads[name] = joined(trees.adjusted(1 - LAYER_SHARE, 0), head.adjusted(LAYER_SHARE, 0))
    return Model(REFINING_FEATURES, heads, layer=layer)


def _tagging_stage(kinds: Kinds) -> Model:
    examples = Examples.join(kinds["labelled"] + kinds["marked"] + kinds["planted"])
    examples = examples.take(examples.read & np.isin(examples.labels, TAGS))
    labels = np.stack([examples.labels == tag for tag in TAGS])
    layer, heads = fit_layer(examples.columns(TAGGING_FEATURES), labels, np.ones(labels.shape), units=32, epochs=40)
    return Model(TAGGING_FEATURES, dict(zip(TAGS, heads, strict=True)), layer=layer)


def _by_size(parts: list[Examples]) -> Examples:
    """Large sources count more, but only a little."""
    return Examples.join([part.weighed(len(part.labels) ** -0.5) for part in parts])


def _labelled(kinds: Kinds) -> Examples:
    return Examples.join([_judged(kinds["labelled"]), _judged(kinds["planted"]).weighed(PLANTED_WEIGHT)])


def _judged(parts: list[Examples]) -> Examples:
    """With truth values in place of tags."""
    examples = Examples.join(parts)
    return replace(examples, labels=examples.labels != REJECTED)


def _is_pair(examples: Examples) -> Array:
    length, latin = examples.columns(("length", "latin_units"))
    pairs: Array = (length <= 2) & (latin == 0)
    return pairs


def _long(examples: Examples) -> Examples:
    return examples.take(~_is_pair(examples))


def _has_chance(examples: Examples, first: Model) -> Array:
    return probability(first.log_odds(examples.columns(FIRST_FEATURES), HEADS)) >= LEAST_CHANCE
