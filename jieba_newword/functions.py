"""The verbs as plain functions: each loads what it needs, for one call. A `Miner` keeps that loaded."""

from typing_extensions import Unpack

from .errors import naming_keywords
from .options import File, Loading, Names, takes_keywords
from .pipeline.kit import Kit
from .pipeline.result import Result
from .verbs import (
    audit as audit_verb,
    discover as discover_verb,
    evaluate as evaluate_verb,
    explain as explain_verb,
    hot as hot_verb,
    keywords as keywords_verb,
    train as train_verb,
)
from .verbs.once import call_once


class _Discover(discover_verb.DiscoverOptions, Loading, total=False): ...


class _Keywords(keywords_verb.KeywordsOptions, Loading, total=False): ...


class _Hot(hot_verb.HotOptions, Loading, total=False): ...


class _Audit(audit_verb.AuditOptions, Loading, total=False): ...


class _Explain(explain_verb.ExplainOptions, Loading, total=False): ...


class _Train(train_verb.TrainOptions, Loading, total=False): ...


@takes_keywords
def discover(inputs: object, **options: Unpack[_Discover]) -> Result:
    """Find the words and terms of a text that jieba lacks, best first.

    `inputs` is a `str` of text, a `Path` of a file or folder, a data frame, or an iterable of texts, paths or records.
    """
    return call_once(discover_verb.discover, options, inputs)


@takes_keywords
def keywords(inputs: object, **options: Unpack[_Keywords]) -> Result:
    """Discover new words, cut the text with them, and rank the words that it is about."""
    return call_once(keywords_verb.keywords, options, inputs)


@takes_keywords
def hot(inputs: object, **options: Unpack[_Hot]) -> Result:
    """Rank the words of a window of time by their rise over the period before it."""
    return call_once(hot_verb.hot, options, inputs)


@takes_keywords
def audit(dictionary: File, inputs: object = None, **options: Unpack[_Audit]) -> audit_verb.Audit:
    """Check a jieba user dictionary, alone or against a text that is given as the inputs of `discover` are."""
    return call_once(audit_verb.audit, options, dictionary, inputs)


@takes_keywords
def explain(word: str, inputs: object, **options: Unpack[_Explain]) -> explain_verb.Explanation:
    """Say why `discover`, given these inputs and options, lists a word or does not."""
    return call_once(explain_verb.explain, options, word, inputs)


@takes_keywords
def train(inputs: object = None, **options: Unpack[_Train]) -> train_verb.Training:
    """Teach the model from your `labels` on a text, or from `gold`: text with spaces between its words."""
    return call_once(train_verb.train, options, inputs)


@naming_keywords()
def evaluate(
    gold: object,
    userdict: File,
    *,
    dict: File | None = None,
    encoding: str | None = None,
    column: Names | int | None = None,
) -> evaluate_verb.Evaluation:
    """Measure what a `userdict` does to jieba's cut of `gold`: sentences with spaces between their words."""
    return evaluate_verb.evaluate(Kit({"dict": dict}), gold, userdict, encoding=encoding, column=column)
