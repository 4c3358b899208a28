"""The verbs as plain functions: each loads what it needs, for one call. A `Miner` keeps that loaded."""

from typing_extensions import Unpack

from .errors import naming_keywords
from .options import File, Loading, takes_keywords
from .pipeline.kit import Kit
from .pipeline.result import Result
from .verbs import (
    audit as auditing,
    discover as discovering,
    evaluate as evaluating,
    explain as explaining,
    hot as heating,
    keywords as ranking,
    train as training,
)
from .verbs.once import call_once


class _Discover(discovering.DiscoverOptions, Loading, total=False): ...


class _Keywords(ranking.KeywordsOptions, Loading, total=False): ...


class _Hot(heating.HotOptions, Loading, total=False): ...


class _Audit(auditing.AuditOptions, Loading, total=False): ...


class _Explain(explaining.ExplainOptions, Loading, total=False): ...


class _Train(training.TrainOptions, Loading, total=False): ...


@takes_keywords
def discover(inputs: object, **options: Unpack[_Discover]) -> Result:
    """Find the words and terms of a text that jieba lacks, best first.

    `inputs` is a `str` of text, a `Path` of a file or folder, a data frame, or an iterable of texts, paths or records.
    """
    return call_once(discovering.discover, options, inputs)


@takes_keywords
def keywords(inputs: object, **options: Unpack[_Keywords]) -> Result:
    """Discover new words, cut the text with them, and rank the words that it is about."""
    return call_once(ranking.keywords, options, inputs)


@takes_keywords
def hot(inputs: object, **options: Unpack[_Hot]) -> Result:
    """Rank the words of a window of time by their rise over the period before it."""
    return call_once(heating.hot, options, inputs)


@takes_keywords
def audit(dictionary: File, inputs: object = None, **options: Unpack[_Audit]) -> auditing.Audit:
    """Check a jieba user dictionary, alone or against a text that is given as the inputs of `discover` are."""
    return call_once(auditing.audit, options, dictionary, inputs)


@takes_keywords
def explain(word: str, inputs: object, **options: Unpack[_Explain]) -> explaining.Explanation:
    """Say why `discover`, given these inputs and options, lists a word or does not."""
    return call_once(explaining.explain, options, word, inputs)


@takes_keywords
def train(inputs: object = None, **options: Unpack[_Train]) -> training.Training:
    """Teach the model from your `labels` on a text, or from `gold`: text with spaces between its words."""
    return call_once(training.train, options, inputs)


@naming_keywords()
def evaluate(
    gold: object, userdict: File, *, dict: File | None = None, encoding: str | None = None
) -> evaluating.Evaluation:
    """Measure what a `userdict` does to jieba's cut of `gold`: sentences with spaces between their words."""
    return evaluating.evaluate(Kit({"dict": dict}), gold, userdict, encoding=encoding)
